import type { GameView } from "../../../engine/rules/types.ts";
import type { RoomConnection, RoomOptions, RoomStatus } from "../../../protocol/room-connection.ts";
import type {
  RoomCommand,
  RoomError,
  RoomErrorCode,
  RoomState,
} from "../../../protocol/schemas/room-messages.ts";

export interface SessionListener {
  changed(): void;
  refused(error: RoomError): void;
  /** The room has shut this member or owner out for good. */
  closed(reason: RoomErrorCode): void;
}

/** A command that was overtaken. The state that overtook it says all there is to say. */
const OVERTAKEN: RoomErrorCode[] = ["too_late", "wrong_phase", "game_over"];

/** The first of two presses may open the next turn, or take a player away, before the second arrives. */
const NOT_TWICE: RoomCommand["type"][] = ["vote", "close-vote", "remove"];
const DOUBLE_PRESS_MS = 500;
const LOW_SECONDS = { vote: 5, race: 15 };

/** A phone that slept through "Play again" wakes to the same round's number, and another word. */
const follows = (game: GameView, before: GameView): boolean =>
  game.turns >= before.turns &&
  game.length === before.length &&
  before.guessed.every((letter) => game.guessed.includes(letter)) &&
  before.wrong.every((letter) => game.wrong.includes(letter)) &&
  [...before.pattern].every((character, at) => character === "_" || character === [...game.pattern][at]);

/** A room as one member, or its owner, knows it. */
export class RoomSession {
  state: RoomState | undefined;
  status: RoomStatus = "connecting";
  /** The refusal that has stopped the connection, such as a spent quota. */
  stoppedBy: RoomError | undefined;
  /** While a clock runs. */
  secondsLeft: number | undefined;
  /** Letters sent, as a vote or as guesses, that the room has not yet answered. */
  unanswered: string[] = [];
  /** The points that the last turn on the shared board brought this member. */
  gained = 0;
  /** Changes whenever the screen must be drawn afresh: with the phase, the round or the game. */
  scene = 0;
  #last: { type?: RoomCommand["type"]; subject?: string; at: number } = { at: 0 };
  #timer: ReturnType<typeof setTimeout> | undefined;
  readonly #connection: RoomConnection;
  readonly #listener: SessionListener;

  constructor(connect: (options: RoomOptions) => RoomConnection, listener: SessionListener) {
    this.#listener = listener;
    this.#connection = connect({
      onState: (state) => this.#receive(state),
      onError: (error) => this.#refused(error),
      onStatus: (status) => {
        this.status = status;
        this.stoppedBy = undefined;
        // A state follows an opening at once.
        if (status !== "open") listener.changed();
      },
    });
  }

  get isVoter(): boolean {
    return this.state?.style === "vote" && !!this.state.you;
  }

  get isTimeLow(): boolean {
    return !!this.state && (this.secondsLeft ?? Infinity) <= LOW_SECONDS[this.state.style];
  }

  /** Gives whether it was sent: the second half of a double press is not. */
  send(command: RoomCommand): boolean {
    const { type } = command;
    const subject = "letter" in command ? command.letter : "name" in command ? command.name : undefined;
    if (NOT_TWICE.includes(type) && this.#hasJustSent(type, subject)) return false;
    this.#last = { type, subject, at: Date.now() };
    this.#connection.send(command);
    return true;
  }

  /** Votes for a letter or guesses it, whichever this member does. */
  pick(letter: string): void {
    const game = this.state?.game;
    if (game?.status !== "playing") return;
    if (this.unanswered.includes(letter)) return;
    if (this.isVoter) {
      if (!this.unanswered.length && this.state?.you?.vote === letter) return;
      if (!this.send({ type: "vote", turn: game.turns, letter })) return;
      this.unanswered = [];
    } else this.send({ type: "guess", letter });
    this.unanswered.push(letter);
    this.#listener.changed();
  }

  hasJustPicked(letter: string): boolean {
    return this.#hasJustSent(this.isVoter ? "vote" : "guess", letter);
  }

  retry(): void {
    this.#connection.retry();
  }

  close(): void {
    this.#connection.close();
  }

  #hasJustSent(type: RoomCommand["type"], subject?: string): boolean {
    const last = this.#last;
    return last.type === type && last.subject === subject && Date.now() - last.at < DOUBLE_PRESS_MS;
  }

  #receive(state: RoomState): void {
    const [before, { game, you, msLeft }] = [this.state, state];
    const isSameGame =
      game && before?.game
        ? game.status === before.game.status && follows(game, before.game)
        : game === before?.game;
    const isSameScene = state.phase === before?.phase && state.round === before.round && isSameGame;
    this.state = state;
    if (!isSameScene) this.scene++;
    const isStale = !isSameScene || (this.isVoter && game?.turns !== before?.game?.turns);
    if (isStale) this.gained = isSameScene ? (you?.score ?? 0) - (before?.you?.score ?? 0) : 0;
    this.unanswered = this.unanswered.filter(
      // The room may read a character as another letter, so only a key waits for its own answer.
      (letter) =>
        !isStale && game?.alphabet.includes(letter) && letter !== you?.vote && !game.guessed.includes(letter),
    );
    this.#countDown(msLeft === undefined ? undefined : Date.now() + msLeft);
  }

  /** The deadline is by `Date.now()`, which goes on while a phone sleeps. */
  #countDown(deadline?: number): void {
    const ms = Math.max(0, (deadline ?? 0) - Date.now());
    this.secondsLeft = deadline && Math.ceil(ms / 1000);
    clearTimeout(this.#timer);
    if (ms) this.#timer = setTimeout(() => this.#countDown(deadline), ms % 1000 || 1000);
    this.#listener.changed();
  }

  #refused(error: RoomError): void {
    if (this.status === "closed") return void this.#listener.closed(error.code);
    if (OVERTAKEN.includes(error.code)) return;
    // A stopped connection keeps its moves, and sends them on a retry.
    if (this.status === "stopped") this.stoppedBy = error;
    else this.unanswered = [];
    this.#listener.changed();
    if (!this.stoppedBy) this.#listener.refused(error);
  }
}
