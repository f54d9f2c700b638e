import "../../styles/page.css";
import * as t from "#messages/page";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import { countGame } from "../../features/statistics/count-game.ts";
import { FREE_PLAY, knownGame, markGame, rememberGame } from "../../features/statistics/known-games.ts";
import { localDate, puzzleDate } from "../../lib/dates.ts";
import { choose } from "../../lib/settings.ts";
import { showGamePage } from "../../page/game-page.ts";
import type { Onward } from "../../page/onward.ts";
import { pageEnding } from "../../page/page-ending.ts";
import { askForPicture, withAskedPicture } from "../../page/picture-choice.ts";
import type { RulesHooks } from "../../page/settings-dialog.ts";
import { onNewDay } from "./new-day.ts";
import { countUnseenEndings, isUnderWay, type Opened, openGame, startGame } from "./open-game.ts";
import { gameBeforeReload } from "./plan.ts";
import { subtitle } from "./subtitle.ts";

/** The game on the screen, as it was when it was opened. */
let opened: Opened | undefined;
/** Set while a game is on its way. */
let opening: Promise<void> | undefined;

const onward: Onward = {
  playAgain() {
    // A challenge's own page knows whose turn it is, and keeps the results.
    if (opened?.challenge) location.assign(withAskedPicture(`/c/${opened.challenge.id}`));
    else playOwnGame();
  },
  playAgainst(mode) {
    choose({ mode });
    playOwnGame();
  },
  playGame: (id) => void open(() => openGame(`/g/${id}`), `/g/${id}`),
};

const page = showGamePage({
  ending: (game) => pageEnding(game, opened?.challenge, onward),
  isConcealed: () => !!opened?.challenge?.conceal,
  rules: () => (opened?.challenge ? undefined : rulesHooks()),
  onView,
});
const { session } = page.controller;

const hasGameUnderWay = (): boolean => !!session.game && isUnderWay(session.game);

function playOwnGame(): void {
  void open(startGame, "/");
}

function rulesHooks(): RulesHooks {
  return {
    isUnderWay: hasGameUnderWay(),
    // A game that is on its way has the old rules, so both wait for it.
    async onNewGame() {
      await opening;
      playOwnGame();
    },
    async onChanged() {
      await opening;
      if (opened?.challenge) return;
      if (hasGameUnderWay()) page.controller.say(t.fromNextGame);
      // A game with no guess in it yet is no loss, so changed rules replace it unasked.
      else if (session.game?.status === "playing") playOwnGame();
    },
  };
}

/** Makes a game the player's own. Done at every view, since the site's data may be cleared in mid-game. */
function remember({ id, challenge, list }: Game): void {
  const known = knownGame(id);
  if (known?.left) markGame(id, { left: false });
  if (known || location.pathname.startsWith("/g/") || opened?.game.status !== "playing") return;
  const begun = (location.pathname === "/daily" && puzzleDate(challenge)) || localDate();
  rememberGame(id, challenge ?? FREE_PLAY, begun, list);
}

function onView(game: Game): void {
  // An undo changes to a branch, which a game's own address must follow.
  const address = location.href.replace(/\/g\/\w+/, `/g/${game.id}`);
  if (history.state?.game !== game.id) history.replaceState({ game: game.id }, "", address);
  remember(game);
  if (game.status !== "playing") countGame(game, opened?.challenge);
}

/** `path` is the new game's address, since that of one game must not stay over another. */
async function open(load: () => Promise<Opened>, path?: string): Promise<void> {
  if (opening) return;
  opening = page.open(
    async () => {
      opened = await load();
      if (path && path !== location.pathname) history.replaceState(null, "", withAskedPicture(path));
      askForPicture(opened.challenge?.picture);
      return opened.game;
    },
    () => opened && subtitle(opened),
  );
  await opening;
  opening = undefined;
  if (!session.game) return;
  if (opened?.remark) page.controller.say(opened.remark);
  // What cannot be asked now is asked at the next game.
  await countUnseenEndings(session.game.id).catch(() => {});
}

onNewDay(() => {
  if (opened?.challenge?.date && !hasGameUnderWay()) void open(() => openGame(location.pathname));
});
void open(() => openGame(location.pathname, gameBeforeReload()));
