import type { Skipped } from "../engine/result.ts";
import type {
  BoardQuestion,
  Check,
  CheckQuestion,
  GameView,
  Guess,
  GuessOutcome,
  Hint,
  Review,
  Settings,
  Solution,
  Xray,
  XrayQuestion,
} from "../engine/rules/types.ts";

/** The settings of `POST /games`, apart from the words, which are the engine's. */
export interface LocalSettings extends Settings {
  /** A finished game of the same engine. The answers of its chain are avoided. */
  after?: LocalGame;
}

/** A game in this process. Each method answers as its route does, and a refusal throws an `ApiError`. */
export interface LocalGame {
  view(): GameView;
  guess(guess: Guess): GameView & GuessOutcome;
  resign(): GameView;
  hint(): Hint;
  xray(query?: XrayQuestion): Xray;
  review(): Review;
}

/** The rules and the hosts on one word list. It keeps what it prepares, so make one and play many games. */
export interface Engine {
  /** The lengths that the list has, shortest first. */
  readonly lengths: readonly { length: number; count: number }[];
  /** The first 100 of your own words that could not be played, and why. */
  readonly skipped: readonly Skipped[];
  /** The list's words of one length, or all of them. */
  words(length?: number): string[];
  createGame(settings?: LocalSettings): LocalGame;
  solve(board: BoardQuestion): Solution;
  /** Judges a game that another host played. */
  check(game: CheckQuestion): Check;
}
