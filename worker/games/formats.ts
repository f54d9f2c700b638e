import type { GameRecord } from "../../engine/rules/record.ts";
import type { Contents } from "../../engine/words/word-list.ts";

export interface StoredGame {
  /** Version 2 only adds optional fields and hosts, so version 1 opens as it is. The same goes for challenges. */
  version: 1 | 2;
  record: GameRecord;
  /** Inline words are in a row of their own, so that a guess does not write them again. */
  contents: Pick<Contents, "kind" | "name">;
  /** False when the list has no words of the game's length, and the answer is its only word. */
  hasWords: boolean;
  /** What `after` must match: the challenge, the list, or the digest of inline words. */
  series: string;
  /** The answers of the games before this one in its chain, oldest first. */
  recent: readonly string[];
  movedAt: number;
  /** Whom to tell when it ends: a challenge, of its player's game or of a daily puzzle's. */
  reportsTo?: Report;
}

export interface Report {
  challenge: string;
  game: string;
  /** A player's key. */
  player?: string;
}

/** All that a game's object stores. */
export interface GameRows {
  stored: StoredGame;
  inlineText: string;
}

export interface Outcome {
  answer: string;
  status: "won" | "lost";
  misses: number;
  hints: number;
}
