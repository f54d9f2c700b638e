import "../styles/page.css";
import type { Challenge, Game } from "../../protocol/responses.ts";
import { notice } from "../game/notice.ts";
import { Stage } from "../game/stage.ts";
import { explain } from "../lib/api.ts";
import { h, setChildren } from "../lib/dom.ts";
import { applyTheme } from "../lib/theme.ts";
import { settingsStore } from "../storage/settings.ts";
import { createXray, type XrayPanel } from "../xray/panel.ts";
import { openHelp } from "./help-dialog.ts";
import { masthead, siteLinks, tool } from "./masthead.ts";
import { countGame, type Opened, openGame, startGame } from "./open-game.ts";
import { pageEnding } from "./page-ending.ts";
import { openingPicture, withAskedPicture } from "./picture-choice.ts";
import { openSettings } from "./settings-dialog.ts";
import { openStatistics } from "./statistics-dialog.ts";
import { subtitle } from "./subtitle.ts";
import { keepInStep } from "./tabs.ts";

let challenge: Challenge | undefined;
let xray: XrayPanel | undefined;
let isOpening = false;
let isPlain = document.querySelector<HTMLMetaElement>('[property="og:site_name"]')?.content === "Hangman";
let picture = openingPicture();

const stage: Stage = new Stage({
  picture: () => picture,
  ending: (game) =>
    pageEnding(game, challenge, { picture, announce: (text) => stage.announce(text) }, playAgain),
  nextMode: () => xray?.nextMode(),
  onView,
});
const tellOtherTabs = keepInStep(stage.session);
const heading = h("div");
const main = h("main", {}, h("p", { class: "loading" }, "Thinking of a word…"));
let top = drawMasthead();

function drawMasthead(): HTMLElement {
  const settings = tool("settings", "Settings", showSettings);
  const tools = [
    ...siteLinks(),
    tool("stats", "Statistics", openStatistics),
    settings,
    tool("help", "Help", openHelp),
  ];
  return masthead(isPlain ? [settings] : tools, isPlain);
}

function showSettings(): void {
  openSettings(picture, {
    onLooks() {
      picture = settingsStore.read().picture;
      applyTheme(settingsStore.read().theme);
      stage.redrawPicture();
    },
    // A game with no guess in it yet is no loss, so changed rules replace it unasked.
    onRules: challenge ? undefined : (isAsked) => (isAsked || !stage.session.game?.turns) && playAgain(),
  });
}

function onView(game: Game): void {
  const isPlaying = game.status === "playing";
  if (history.state?.game !== game.id) history.replaceState({ game: game.id }, "");
  if (!isPlaying) countGame(game, challenge);
  tellOtherTabs(game);

  if (isPlain !== (isPlaying && !!challenge?.conceal)) {
    isPlain = !isPlain;
    const next = drawMasthead();
    top.replaceWith(next);
    top = next;
  }
  if (xray && (xray.gameId !== game.id || !isPlaying)) xray = void xray.element.remove();
  if (game.xray && isPlaying) {
    xray ??= createXray(game, stage);
    xray.show(game);
  }
}

async function open(load: () => Promise<Opened>): Promise<void> {
  if (isOpening) return;
  isOpening = true;
  let remark: string | undefined;
  try {
    await stage.session.open(async () => {
      const opened = await load();
      ({ challenge, remark } = opened);
      setChildren(heading, subtitle(challenge));
      return opened.game;
    });
    if (remark) stage.say(remark);
  } catch (error) {
    const onward = h("a", { class: "button primary", href: withAskedPicture("/") }, "Play a new game");
    stage.present(
      notice(picture, "This game cannot be opened", h("p", { role: "alert" }, explain(error)), onward),
    );
  }
  // Added only now, so that a subtitle shifts nothing that is already on the screen.
  if (!stage.element.isConnected) setChildren(main, heading, stage.element);
  isOpening = false;
}

function playAgain(): void {
  // The address of one game must not stay over another.
  if (location.pathname.startsWith("/g/"))
    history.replaceState(null, "", challenge ? `/c/${challenge.id}` : "/");
  void open(() => startGame(challenge, stage.session.game));
}

applyTheme(settingsStore.read().theme);
document.body.append(top, main);
void open(() => openGame(location.pathname));
