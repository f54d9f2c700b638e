import * as t from "#messages/lesson";
import { counted } from "../../../engine/rules/marks.ts";
import type { Challenge } from "../../../protocol/schemas/challenge-schemas.ts";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import type { Player } from "../../../protocol/schemas/player-schemas.ts";
import type { ApiError } from "../../../protocol/send.ts";
import { api, isProblem } from "../../lib/api.ts";
import { wordProgress } from "../../lib/names.ts";
import { redraw } from "../../lib/redraw.ts";
import { createAfter } from "../play/create.ts";
import type { Play } from "../play/play.ts";
import { missedWords } from "./missed-words.ts";
import { forgetPlayer, markPlayer, rememberPlayer } from "./players.ts";

export interface Welcome {
  name: "welcome";
  /** Why the player is back here. */
  news?: string;
  /** Why the name that was typed has not joined. */
  refusal?: ApiError;
}

/** `word`, `practice` and `guest` show a game or its ending. The others are screens of the lesson's own. */
export type Phase =
  | { name: "unopened" }
  | Welcome
  | { name: "word"; round: number; isLast: boolean }
  | { name: "practice"; answer: string; missed: string[] }
  | { name: "guest" }
  | { name: "summary"; player: Player }
  | { name: "failed"; error: unknown; retry(): void };

/** Where a lesson is, so that a reload can resume it. */
export interface Place {
  player?: string;
  game?: string;
  practice?: string;
}

export interface LessonOptions {
  /** Called when a screen of the lesson's own takes the game's place. */
  onLeave?(): void;
  /** Called when a player finishes their last word. */
  onFinish?(player: Player): void;
}

/** One person's time at the screen. The welcome starts a new turn, and answers for an earlier one are then dropped. */
export interface Turn {
  player?: Player;
  /** The answer of the player's last game, unless the owner has withdrawn it. */
  lastAnswer?: string;
  /** A guest's games count in no results. */
  isGuest?: boolean;
  isWaiting?: boolean;
}

export type Step = (turn: Turn) => Promise<void>;
export type Opened = [game: Game, phase: Phase];

function wordOpened(game: Game, { played, rounds }: Player): Opened {
  const round = played + Number(game.status === "playing" && !game.branch);
  return [game, { name: "word", round, isLast: round >= (rounds ?? Infinity) }];
}

/**
 * A challenge as its player meets it: who is playing, each word in turn, the summary, and practice.
 * A word costs one request besides its guesses. docs/capacity.md depends on that.
 */
export class Lesson {
  phase: Phase = { name: "unopened" };
  #turn: Turn = {};

  constructor(
    readonly challenge: Challenge,
    readonly play: Play,
    readonly options: LessonOptions,
  ) {}

  get player(): Player | undefined {
    return this.#turn.isGuest ? undefined : this.#turn.player;
  }

  /** Whether others may take a turn at this screen. Its players are then remembered in this browser. */
  get isShared(): boolean {
    return true;
  }

  get isWaiting(): boolean {
    return !!this.#turn.isWaiting;
  }

  get isPractice(): boolean {
    return this.phase.name === "practice";
  }

  get place(): Place {
    const practice = this.phase.name === "practice" ? this.phase.answer : undefined;
    return { player: this.player?.id, game: this.play.game?.id, practice };
  }

  /** The label of the game on show, such as "Word 3 of 12". */
  get progress(): string | undefined {
    const { phase, player } = this;
    if (!player || this.challenge.single) return undefined;
    if (phase.name === "word") return wordProgress(phase.round, player.rounds);
    if (phase.name !== "practice") return undefined;
    return t.practice({ word: phase.missed.indexOf(phase.answer) + 1, count: phase.missed.length });
  }

  /** Asks who is playing. */
  welcome(news?: string): void {
    this.startTurn({ name: "welcome", news });
  }

  /** Opens the next word of the player who has answered the welcome. */
  join(playerId: () => Promise<string>): void {
    this.#onTap(this.opening(async (turn) => this.nextWord(turn, await playerId())));
  }

  playAsGuest(): void {
    this.#onTap(this.opening((turn) => this.guestGame(turn)));
  }

  /** Goes on from an ending or the summary. */
  goOn(): void {
    const { player } = this;
    if (player) this.join(async () => player.id);
    else if (this.#turn.isGuest) this.playAsGuest();
    else this.welcome();
  }

  /** Opens the first of the `due` answers that the lesson still has. With none left, the lesson goes on. */
  practise({ id }: Player, due: string[]): void {
    this.#onTap(
      this.opening(async (turn) => {
        const player = await this.#refresh(turn, id);
        const words = missedWords(player);
        const word = words.find(({ answer }) => due.includes(answer));
        if (!word) return this.nextWord(turn, id);
        const { answer, clue } = word;
        const { lang, say, accents } = this.challenge;
        // The word's own accents alone would make a keyboard that gives them away.
        const others = accents ? player.games.filter(({ elsewhere }) => !elsewhere) : [];
        const all = [answer, ...others.map((game) => game.answer)];
        const game = await api.createGame({ words: [...new Set(all)], answer, clue, lang, say, accents });
        return [game, { name: "practice", answer, missed: words.map((each) => each.answer) }];
      }),
    );
  }

  summarise({ id }: Player): void {
    this.#onTap(async (turn) => {
      const { phase } = this;
      const player = await this.#refresh(turn, id);
      if (phase === this.phase) this.#show({ name: "summary", player });
    });
  }

  /** Goes back to a game, or else to its player's next. Without either, asks who is playing. */
  async resume({ player: id, game: gameId, practice: answer }: Place): Promise<void> {
    // A game that has expired gives way to the next.
    const game = gameId && (await api.game(gameId).catch(() => undefined));
    if (!game) return id ? this.join(async () => id) : this.welcome();
    await this.run(
      this.opening(async (turn) => {
        if (!id) return [game, { name: "guest" }];
        const player = await this.#refresh(turn, id);
        const isWithdrawn = game.status !== "playing" && !game.branch && !player.played;
        if (answer === undefined && !isWithdrawn) return wordOpened(game, player);
        const missed = missedWords(player).map((word) => word.answer);
        // The owner may have mended or removed the word since.
        return answer && missed.includes(answer)
          ? [game, { name: "practice", answer, missed }]
          : this.nextWord(turn, id);
      }),
    );
  }

  /** To be called with each game that opens or changes. */
  onGame({ id, status }: Game): void {
    const { phase, player } = this;
    if (phase.name !== "word" || !player) return;
    const isOver = status !== "playing";
    markPlayer(player.id, { game: id, played: Math.max(isOver ? phase.round : 0, player.played) });
    if (isOver && phase.isLast && !player.done) void this.catchUp(player);
  }

  /** If this fails, the next word or the summary asks again. */
  protected async catchUp(player: Player): Promise<void> {
    const turn = this.#turn;
    const latest = await api.player(player.id).catch(() => {});
    // A later request may have been answered first.
    if (latest && turn.player === player) this.#update(turn, latest);
  }

  protected startTurn(phase: Phase): void {
    this.#turn = {};
    this.#show(phase);
  }

  protected async nextWord(turn: Turn, id: string): Promise<Opened> {
    try {
      // The game goes on to other tabs and into storage, and must not take the player's id with it.
      const { player, ...game } = await api.nextGame(id);
      return wordOpened(game, this.#update(turn, player));
    } catch (error) {
      if (isProblem(error, "no_rounds_left", "player_not_found")) await this.#refresh(turn, id);
      throw error;
    }
  }

  protected async guestGame(turn: Turn): Promise<Opened> {
    turn.isGuest = true;
    return [await createAfter({ challenge: this.challenge.id }, this.play.game), { name: "guest" }];
  }

  /** Asks the server, since another tab may have played on, and the owner may have changed the words. */
  async #refresh(turn: Turn, id: string): Promise<Player> {
    const player = await api.player(id).catch((error) => {
      if (isProblem(error, "player_not_found")) forgetPlayer(id);
      throw error;
    });
    return this.#update(turn, player);
  }

  #update(turn: Turn, latest: Player): Player {
    const before = turn.player;
    const player = { ...latest, games: counted(latest.games) };
    turn.player = player;
    turn.lastAnswer = counted(latest.games.slice(-1))[0]?.answer;
    // A pupil's id must not stay on a shared tablet.
    if (this.isShared && !this.challenge.pupilsOnly) rememberPlayer(player, this.challenge.id);
    if (player.done && before && !before.done) this.options.onFinish?.(player);
    return player;
  }

  /** A step that opens a game. `load` runs in the session's queue, so guesses made meanwhile are played on its game. */
  protected opening(load: (turn: Turn) => Promise<Opened>): Step {
    return (turn) =>
      this.play.session.open(async () => {
        const [game, phase] = await load(turn);
        if (turn !== this.#turn) throw new Error("Someone else has the screen now.");
        this.phase = phase;
        return game;
      });
  }

  /** A tap does nothing while the one before it waits for the server. */
  #onTap(step: Step): void {
    if (!this.isWaiting) void this.run(step);
  }

  protected async run(step: Step): Promise<void> {
    const turn = this.#turn;
    turn.isWaiting = true;
    redraw();
    await step(turn).catch((error) => this.#recover(turn, error, () => this.#onTap(step)));
    turn.isWaiting = false;
    redraw();
  }

  async #recover(turn: Turn, error: unknown, retry: () => void): Promise<void> {
    // A deleted challenge takes its players with it, and is then the refusal to show.
    if (isProblem(error, "player_not_found"))
      await api.challenge(this.challenge.id).catch((cause) => (error = cause));
    if (turn !== this.#turn) return;
    if (this.phase.name === "welcome" && isProblem(error, "name_taken", "name_refused", "game_in_progress"))
      this.phase.refusal = error;
    else if (isProblem(error, "player_not_found")) this.welcome(t.playerGone);
    else if (isProblem(error, "no_rounds_left") && turn.player)
      this.#show({ name: "summary", player: turn.player });
    else this.#show({ name: "failed", error, retry });
  }

  #show(phase: Phase): void {
    this.phase = phase;
    this.play.leave();
    this.options.onLeave?.();
  }
}
