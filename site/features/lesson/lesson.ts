import * as t from "#messages/lesson";
import * as refusals from "#messages/refusals";
import * as scoresText from "#messages/scores";
import * as widgetText from "#messages/widget";
import type { Challenge } from "../../../protocol/schemas/challenge-schemas.ts";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import type { Player } from "../../../protocol/schemas/player-schemas.ts";
import type { GameController } from "../../game/controller.ts";
import { notice } from "../../game/notice.ts";
import { api, isProblem } from "../../lib/api.ts";
import { alertLine, button, type Child, h, moveFocus } from "../../lib/dom.ts";
import { lazy } from "../../lib/lazy.ts";
import { wordProgress } from "../../lib/names.ts";
import type { PictureName } from "../../lib/pictures.ts";
import { explain } from "../../lib/refusals.ts";
import { withoutWithdrawn } from "../../lib/withdrawn.ts";
import { createPicture, OPENING } from "../../pictures/picture.ts";
import { createAfter } from "../play/create.ts";
import { missedWords, type Played } from "./missed-words.ts";
import { forgetPlayer, markPlayer, rememberPlayer } from "./players.ts";
import { createTurnBar, type TurnBar } from "./turn-bar.ts";
import { createWelcome } from "./welcome.ts";

export const outcome = () => lazy(import("./outcome.ts"));

/** What the page and the widget each add to a lesson. */
export interface LessonOptions {
  picture(): PictureName;
  /** The way out, when there is nothing left to play. */
  onward(): Child;
  /** The name of the friend who sent the challenge. */
  sender?: string;
  /** Goes under the nickname. */
  footnote?(): Child;
  /** Called when a screen of the lesson's own takes the game's place. */
  onLeave?(): void;
  /** Called when a player finishes their last word. */
  onFinish?(player: Player): void;
}

/** Where a lesson is, so that it can be resumed. */
export interface Place {
  player?: string;
  game?: string;
  practice?: string;
}

/** Whose turn it is. With neither `player` nor `isGuest`, nobody has said. */
interface Turn {
  player?: Player;
  /** The number of the word on show, from 1. */
  round?: number;
  /** The missed word that is being practised. */
  practice?: string;
  /** A guest's games count in no results. */
  isGuest?: boolean;
}

/** A challenge as its player meets it: who is playing, each word in turn, the summary, and practice. */
export class Lesson {
  readonly bar: TurnBar;
  readonly challenge: Challenge;
  readonly #controller: GameController;
  readonly #options: LessonOptions;
  #turn: Turn = {};
  /** How often the screen has been handed on, so that an answer for an earlier player is known to be late. */
  #handovers = 0;

  constructor(challenge: Challenge, controller: GameController, options: LessonOptions) {
    this.challenge = challenge;
    this.#controller = controller;
    this.#options = options;
    this.bar = createTurnBar(challenge, () => this.welcome());
  }

  get place(): Place {
    const { player, practice } = this.#turn;
    return { player: player?.id, game: this.#controller.session.game?.id, practice };
  }

  get isPractice(): boolean {
    return this.#turn.practice !== undefined;
  }

  /** Asks who is playing. */
  welcome(news?: string): void {
    this.#turn = {};
    this.#handovers++;
    const screen = createWelcome(this.challenge, {
      picture: this.#options.picture(),
      news,
      sender: this.#options.sender,
      footnote: this.#options.footnote?.(),
      onChosen: (playerId) => this.#open(async () => this.#nextWord(await playerId())),
    });
    this.#show(screen);
    this.bar.element.hidden = true;
    // On a touch screen, the field's keyboard would cover the line about what is kept.
    const first = matchMedia("(pointer: coarse)").matches ? ".earlier button" : ".earlier button, input";
    moveFocus(screen.querySelector<HTMLElement>(first));
  }

  /** Goes back to a game, or else to its player's next. Without either, asks who is playing. */
  async resume({ player, game, practice }: Place): Promise<void> {
    // A game that has expired gives way to the next.
    const found = game && (await api.game(game).catch(() => undefined));
    if (found)
      return this.#open(async () => {
        if (!player) return found;
        await this.#seat(player, found, practice);
        return practice !== undefined && this.#practiceNumber() === 0 ? this.#nextWord(player) : found;
      });
    return player ? this.#open(() => this.#nextWord(player)) : this.welcome();
  }

  /** Starts a game with nobody at hand to ask: the next word, or a guest's game where there is none. */
  newGame(): Promise<void> {
    return this.#open(async () => {
      const { id, rounds } = this.challenge;
      const { player, isGuest } = this.#turn;
      const { game } = this.#controller.session;
      if (isGuest || (!player && rounds === null)) return this.#guestGame();
      // A word that has been begun cannot be had afresh.
      if (game?.status === "playing" && game.turns) await api.resign(game.id).catch(() => {});
      try {
        return await this.#nextWord((player ?? (await api.createPlayer(id))).id);
      } catch (error) {
        if (!isProblem(error, "no_rounds_left", "challenge_full", "player_not_found")) throw error;
        return this.#guestGame();
      }
    });
  }

  /** The label of the game on show. */
  progress(): string | undefined {
    const { player, round, practice } = this.#turn;
    if (!player || !round || this.challenge.single) return undefined;
    if (practice === undefined) return wordProgress(round, player.rounds);
    return t.practice({ word: this.#practiceNumber(), count: missedWords(player).length });
  }

  /** What the lesson adds to a game's ending. Without `next`, the usual button calls `goOn`. */
  ending(): { next?: HTMLElement; note?: Child } {
    const { player, practice } = this.#turn;
    if (!player) return {};
    const { id, single, standings } = this.challenge;
    const toSummary = (label: string, kind: string): HTMLElement =>
      button(label, () => this.#summarise(player.id), kind);
    if (practice !== undefined) {
      const due = missedWords(player).slice(this.#practiceNumber());
      if (due.length === 0) return { next: toSummary(t.back, "primary") };
      const next = button(t.next, () => this.#practise(player.id, due), "primary");
      return { next, note: toSummary(t.back, "quiet") };
    }
    if (!this.#isLastWord()) {
      const next = button(t.next, () => this.goOn(), "primary");
      return { next, note: player.rounds === null && toSummary(t.soFar, "quiet") };
    }
    if (!single) return { next: toSummary(t.toSummary, "primary") };
    if (!standings) return {};
    const note = h("span", {}, toSummary(scoresText.all, "quiet"));
    void outcome().then((part) => part && note.prepend(part.bothScores(id, player.key)));
    return { note };
  }

  /** Goes on from an ending. */
  goOn(): void {
    const { player, isGuest } = this.#turn;
    if (player) void this.#open(() => this.#nextWord(player.id));
    else if (isGuest) void this.#open(() => this.#guestGame());
    else this.welcome();
  }

  /** To be called with each view of a game. */
  onView({ status }: Game): void {
    const { player, round, practice } = this.#turn;
    this.bar.show(player);
    if (status === "playing" || !player || practice !== undefined) return;
    markPlayer(player.id, { played: Math.max(round ?? 0, player.played) });
    // If this fails, the summary asks again.
    if (this.#isLastWord() && !player.done) this.#refresh(player.id).catch(() => {});
  }

  /** For the lesson's own screens. The controller redraws the game's. */
  redrawPicture(): void {
    this.#controller.element
      .querySelector(".notice .picture")
      ?.replaceWith(createPicture(this.#options.picture(), OPENING).element);
  }

  #isLastWord(): boolean {
    const { player, round = 0 } = this.#turn;
    return round >= (player?.rounds ?? Infinity);
  }

  /** The practised word's place among the missed ones, from 1. It is 0 once the owner has mended or removed it. */
  #practiceNumber(): number {
    const { player, practice } = this.#turn;
    return missedWords(player as Player).findIndex(({ answer }) => answer === practice) + 1;
  }

  /** Asks the server, since another tab may have played on, and the owner may have added words. */
  async #refresh(id: string): Promise<Player> {
    const player = await api.player(id).then(withoutWithdrawn, (error) => {
      if (isProblem(error, "player_not_found")) forgetPlayer(id);
      throw error;
    });
    rememberPlayer(player, this.challenge.id);
    const before = this.#turn.player;
    if (before?.id !== id) return player;
    this.#turn.player = player;
    if (player.done && !before.done) this.#options.onFinish?.(player);
    return player;
  }

  async #seat(id: string, game?: Game, practice?: string): Promise<void> {
    const player = await this.#refresh(id);
    this.#turn = {
      player,
      round: player.played + Number(game?.status === "playing" && !game.branch),
      practice,
    };
    if (game && practice === undefined) markPlayer(id, { game: game.id });
  }

  async #nextWord(id: string): Promise<Game> {
    try {
      const game = await api.nextGame(id);
      await this.#seat(id, game);
      return game;
    } catch (error) {
      if (isProblem(error, "no_rounds_left", "player_not_found")) await this.#seat(id);
      throw error;
    }
  }

  #guestGame(): Promise<Game> {
    this.#turn = { isGuest: true };
    return createAfter({ challenge: this.challenge.id }, this.#controller.session.game);
  }

  /** Opens the first of `due` that the lesson still has. With none left, the lesson goes on. */
  #practise(id: string, due: Played[]): Promise<void> {
    return this.#open(async () => {
      const player = await this.#refresh(id);
      const word = missedWords(player).find(({ answer }) => due.some((each) => each.answer === answer));
      if (!word) return this.#nextWord(id);
      const { answer, clue } = word;
      this.#turn = { player, round: player.played, practice: answer };
      return api.createGame({ words: [answer], answer, clue, lang: this.challenge.lang });
    });
  }

  async #summarise(id: string): Promise<void> {
    const turn = this.#turn;
    try {
      const player = await this.#refresh(id);
      if (turn !== this.#turn) return;
      this.#turn = { player };
      await this.#showSummary();
    } catch (error) {
      if (turn === this.#turn) await this.#recover(error, () => this.#summarise(id));
    }
  }

  async #showSummary(): Promise<void> {
    const turn = this.#turn;
    const part = await outcome();
    // The tablet may have changed hands meanwhile.
    if (!part || turn !== this.#turn) return;
    const player = turn.player as Player;
    this.#show(
      part.createSummary(this.challenge, player, {
        goOn: () => this.goOn(),
        practise: () => this.#practise(player.id, missedWords(player)),
        onward: this.#options.onward(),
      }),
    );
  }

  /** All of `load` runs in the session's queue, so that guesses sent meanwhile are played on its game. */
  #open(load: () => Promise<Game>): Promise<void> {
    const handovers = this.#handovers;
    const isLate = (): boolean => handovers !== this.#handovers;
    const unlessLate = (): void => {
      if (!isLate()) return;
      // `load` has seated the player who left.
      this.#turn = {};
      throw new Error();
    };
    return this.#controller.session
      .open(() => load().finally(unlessLate))
      .catch((error) => (isLate() ? undefined : this.#recover(error, () => this.#open(load))));
  }

  /** Shows what stands in a game's place. */
  async #recover(error: unknown, retry: () => void): Promise<void> {
    if (isProblem(error, "no_rounds_left")) return this.#showSummary();
    // A deleted challenge takes its players with it.
    if (isProblem(error, "player_not_found"))
      return api.challenge(this.challenge.id).then(
        () => this.welcome(t.playerGone),
        (cause) => this.#recover(cause, retry),
      );
    const way = isProblem(error, "challenge_not_found", "list_deleted")
      ? this.#options.onward()
      : isProblem(error, "challenge_full")
        ? button(t.asGuest, () => this.#open(() => this.#guestGame()), "primary")
        : button(t.retry, retry, "primary");
    const reason = alertLine(explain(error, refusals.lesson));
    this.#show(notice(this.#options.picture(), widgetText.cannotStart, reason, way));
  }

  #show(screen: HTMLElement): void {
    this.#controller.leave(screen);
    this.bar.show(this.#turn.player);
    this.#options.onLeave?.();
    moveFocus(screen);
  }
}
