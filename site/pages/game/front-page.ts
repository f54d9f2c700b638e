import * as t from "#messages/page";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import type { NextGame } from "../../features/game-page/ending.ts";
import { GamePage } from "../../features/game-page/game-page.ts";
import type { OfflinePart } from "../../features/offline/offline-view.ts";
import { isUnderWay } from "../../features/play/unsent.ts";
import type { RulesHooks } from "../../features/settings/rules-form.ts";
import { FREE_PLAY } from "../../features/statistics/free-play.ts";
import { knownGame, markGame, rememberGame } from "../../features/statistics/known-games.ts";
import { localDate, puzzleDate } from "../../lib/dates.ts";
import { wordsNote } from "../../lib/language.ts";
import { askForPicture, linkTo } from "../../lib/links.ts";
import { firstEarlyAnswer } from "./head-start.ts";
import { countUnseenEndings, type LoadedGame, nextOwnGame, startGame } from "./load-game.ts";

/** The state of the front page, the daily puzzle and a game's own address. */
export class FrontPage {
  /** The game on the screen, as it was when it was loaded. */
  loaded: LoadedGame | undefined;
  /** Only the first game of a visit says that its words are in another language. */
  languageNote: string | undefined;
  readonly page = new GamePage({
    challenge: () => this.loaded?.challenge,
    rules: () => (this.loaded?.challenge ? undefined : this.#rulesHooks()),
    onGame: (game) => this.#onGame(game),
  });
  readonly next: NextGame = {
    playAgain: () => {
      // A challenge's own page knows whose turn it is, and keeps the results.
      if (this.loaded?.challenge) location.assign(linkTo(`/c/${this.loaded.challenge.id}`));
      else this.#playOwnGame();
    },
  };
  /** Loaded after the first board, or sooner if it is installed or the server has not given a board. */
  offline: OfflinePart | undefined;
  #offlineLoading: Promise<unknown> | undefined;
  /** Set while a game is on its way. */
  #opening: Promise<void> | undefined;
  #hasNotedLanguage = false;

  get hasGameUnderWay(): boolean {
    const { game } = this.page.play;
    return !!game && isUnderWay(game);
  }

  /** `path` is the new game's address, since that of one game must not stay over another. */
  async open(load: () => Promise<LoadedGame>, path?: string): Promise<void> {
    if (this.#opening) return;
    const { play } = this.page;
    this.#opening = play.session
      .open(async () => {
        // A guess sent before that part is here cannot be handed to the device.
        if (navigator.serviceWorker?.controller || !(await firstEarlyAnswer())) await this.#loadOffline();
        return this.#take(await load(), path);
      })
      .catch((error) => this.page.refuse(error));
    await this.#opening;
    this.#opening = undefined;
    if (!play.game) return;
    if (this.loaded?.remark) play.say(this.loaded.remark);
    // What cannot be asked now is asked at the next game.
    await countUnseenEndings(play.game.id).catch(() => {});
  }

  /** Without it, games are still played on the server. */
  #loadOffline(): Promise<unknown> {
    this.#offlineLoading ??= import("../../features/offline/offline-view.ts").then(
      ({ startOffline }) => (this.offline = startOffline(this.page.play, () => this.open(startGame, "/"))),
      () => {},
    );
    return this.#offlineLoading;
  }

  #take(loaded: LoadedGame, path?: string): Game {
    this.loaded = loaded;
    this.languageNote = this.#hasNotedLanguage ? undefined : wordsNote(loaded.game.lang);
    this.#hasNotedLanguage ||= !!this.languageNote;
    if (path && path !== location.pathname) history.replaceState(null, "", linkTo(path));
    askForPicture(loaded.challenge?.picture);
    return loaded.game;
  }

  #playOwnGame(): void {
    void this.open(() => nextOwnGame(this.page.play.game?.id), "/");
  }

  /** A game that is on its way has the old rules, so both hooks wait for it. */
  #rulesHooks(): RulesHooks {
    return {
      isUnderWay: this.hasGameUnderWay,
      onNewGame: async () => {
        await this.#opening;
        this.#playOwnGame();
      },
      onChanged: async () => {
        await this.#opening;
        if (this.loaded?.challenge) return;
        if (this.hasGameUnderWay) this.page.play.say(t.fromNextGame);
        // A game with no guess in it yet is no loss, so changed rules replace it unasked.
        else if (this.page.play.game?.status === "playing") this.#playOwnGame();
      },
    };
  }

  #onGame(game: Game): void {
    // An undo changes to a branch, which a game's own address must follow.
    const address = location.href.replace(/\/g\/\w+/, `/g/${game.id}`);
    if (history.state?.game !== game.id) history.replaceState({ game: game.id }, "", address);
    this.#remember(game);
    void this.#loadOffline().then(() => this.offline?.onGame(game));
  }

  /** Makes a game the player's own. Done at every change, since the site's data may be cleared in mid-game. */
  #remember({ id, challenge, list, status }: Game): void {
    const known = knownGame(id);
    if (known?.left) markGame(id, { left: false });
    const isPlayedHere = status === "playing" || this.loaded?.game.status === "playing";
    if (known || location.pathname.startsWith("/g/") || !isPlayedHere) return;
    const begun = (location.pathname === "/daily" && puzzleDate(challenge)) || localDate();
    rememberGame(id, challenge ?? FREE_PLAY, begun, list);
  }
}
