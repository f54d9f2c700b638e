import type { Hand } from "../../engine/rules/hand.ts";
import type { Outcome } from "../../engine/rules/marks.ts";
import type { GameRecord } from "../../engine/rules/record.ts";
import type { Contents } from "../../engine/words/word-list.ts";

export interface StoredGame {
  /** Version 2 only adds optional fields and hosts, so version 1 opens as it is. */
  version: 1 | 2;
  record: GameRecord;
  /** Inline words are in a row of their own, so that a guess does not write them again. */
  contents: Pick<Contents, "kind" | "name">;
  /** False when the list has no words of the game's length, and the answer is its only word. */
  hasWords: boolean;
  /** A lesson's game names its words by this, and not by `contents`. It is never in an object of its own. */
  hand?: StoredHand;
  /** What `after` must match: the challenge, the list, or the digest of inline words. */
  series: string;
  /** The answers of the games before this one in its chain, oldest first. */
  recent: readonly string[];
  movedAt: number;
  /** Whom to tell when it ends. */
  reportsTo?: Report;
}

export interface StoredHand extends Hand {
  /** Which revision of the lesson's entries. */
  revision: number;
}

export interface Report {
  /** A daily puzzle's id or, with `player`, a challenge's. */
  challenge: string;
  game: string;
  /** A player's key. Only games that 1.1.0 began have one. */
  player?: string;
}

/** A game with its inline words, which are empty for any other list. */
export interface GameWithWords {
  stored: StoredGame;
  inlineText: string;
}

export interface GameResult {
  answer: string;
  status: "won" | "lost";
  outcome: Outcome;
  misses: number;
  hints: number;
}
