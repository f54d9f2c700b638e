import "../styles/page.css";
import type { Challenge } from "../../protocol/schemas/challenge-schemas.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import { GameController } from "../game/controller.ts";
import { notice } from "../game/notice.ts";
import { alertLine, h, p, setChildren } from "../lib/dom.ts";
import { lazy } from "../lib/lazy.ts";
import { explain } from "../lib/refusals.ts";
import { applyTheme } from "../lib/theme.ts";
import * as t from "../messages/index.ts";
import { chooseHost, settingsStore } from "../storage/settings.ts";
import { createXray, type XrayPanel } from "../xray/panel.ts";
import { header, navItem, showPage, siteLinks } from "./header.ts";
import type { Onward } from "./onward.ts";
import { countGame, type Opened, openGame, startGame } from "./open-game.ts";
import { pageEnding } from "./page-ending.ts";
import { linkButton, openingPicture, withAskedPicture } from "./picture-choice.ts";
import { subtitle } from "./subtitle.ts";
import { syncTabs } from "./tabs.ts";

let challenge: Challenge | undefined;
let xray: XrayPanel | undefined;
let isOpening = false;
let isPlain = !!document.querySelector('meta[name="plain"]');
let picture = openingPicture();

const dialogs = () => lazy(import("./dialogs.ts"));
const onward: Onward = {
  playAgain,
  playAgainst(mode) {
    chooseHost(mode);
    challenge = undefined;
    history.replaceState(null, "", withAskedPicture("/"));
    playAgain();
  },
  playGame(id) {
    history.replaceState(null, "", withAskedPicture(`/g/${id}`));
    void open(() => openGame(location.pathname));
  },
};
const controller: GameController = new GameController({
  picture: () => picture,
  ending: (game) => pageEnding(game, challenge, onward),
  nextMode: () => xray?.nextMode(),
  onView,
});
const tellOtherTabs = syncTabs(controller.session);
const heading = h("div");
const main = h("main", {}, p("loading", t.page.loading));
let top = drawHeader();

function drawHeader(): HTMLElement {
  const settings = navItem("settings", t.settings.title, showSettings);
  const statistics = navItem("stats", t.statistics.title, async () => (await dialogs())?.openStatistics());
  const tools = [
    ...siteLinks(),
    statistics,
    settings,
    navItem("help", t.help.button, async () => (await dialogs())?.openHelp()),
  ];
  return header(isPlain ? [settings] : tools, isPlain);
}

async function showSettings(): Promise<void> {
  (await dialogs())?.openSettings(picture, {
    onLooks() {
      picture = settingsStore.read().picture;
      applyTheme(settingsStore.read().theme);
      controller.redrawPicture();
    },
    // A game with no guess in it yet is no loss, so changed rules replace it unasked.
    onRules: challenge ? undefined : (isAsked) => (isAsked || !controller.session.game?.turns) && playAgain(),
  });
}

function onView(game: Game): void {
  const isPlaying = game.status === "playing";
  if (history.state?.game !== game.id) history.replaceState({ game: game.id }, "");
  if (!isPlaying) countGame(game, challenge);
  tellOtherTabs(game);

  if (isPlain !== (isPlaying && !!challenge?.conceal)) {
    isPlain = !isPlain;
    const next = drawHeader();
    top.replaceWith(next);
    top = next;
  }
  if (xray && (xray.gameId !== game.id || !isPlaying)) xray = void xray.element.remove();
  if (game.xray && isPlaying) {
    xray ??= createXray(game, controller);
    xray.show(game);
  }
}

async function open(load: () => Promise<Opened>): Promise<void> {
  if (isOpening) return;
  isOpening = true;
  let remark: string | undefined;
  try {
    await controller.session.open(async () => {
      const opened = await load();
      ({ challenge, remark } = opened);
      setChildren(heading, subtitle(challenge));
      return opened.game;
    });
    if (remark) controller.say(remark);
  } catch (error) {
    const onward = linkButton("/", t.page.newGame);
    controller.present(notice(picture, t.page.cannotOpen, alertLine(explain(error)), onward));
  }
  // Added only now, so that a subtitle shifts nothing that is already on the screen.
  if (!controller.element.isConnected) setChildren(main, heading, controller.element);
  isOpening = false;
}

function playAgain(): void {
  // The address of one game must not stay over another.
  if (location.pathname.startsWith("/g/"))
    history.replaceState(null, "", challenge ? `/c/${challenge.id}` : "/");
  void open(() => startGame(challenge, controller.session.game));
}

showPage(main, top);
void open(() => openGame(location.pathname));
