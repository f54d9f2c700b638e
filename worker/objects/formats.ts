/**
 * Everything that the objects store. Whatever a release has stored must open in every later one: to change a
 * shape, raise its version, migrate in `readStored`, and freeze a sample under test/fixtures/stored.
 */

import type { GameRecord } from "../../engine/rules/record.ts";
import type { Par, Settings } from "../../engine/rules/types.ts";
import type { Language } from "../../engine/words/alphabet.ts";
import type { Entry } from "../../engine/words/entries.ts";
import type { Contents, LengthCount, WordList } from "../../engine/words/word-list.ts";
import type { ChallengeRequest, DailySummary } from "../../protocol/schemas/challenge-schemas.ts";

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

export interface StoredList extends Language {
  version: 1;
  name: string;
  /** `rows` is how many rows hold the words of that length. */
  lengths: (LengthCount & { rows: number })[];
  tokenDigest: string;
  /** Whether a game may have used its words. */
  played: boolean;
  deleted: boolean;
}

export interface StoredChallenge
  extends Pick<ChallengeRequest, "clues" | "rounds" | "standings" | "picture" | "locale"> {
  version: 1 | 2;
  title: string;
  conceal: boolean;
  lang: string;
  settings: Settings;
  /** A list's id, looked up for each game, or a list that is fixed for good. */
  list: string | WordList;
  single: boolean;
  daily?: { date: string; par: Par };
  tokenDigest?: string;
  /** With these, `list` gives only the language. */
  entries?: Entry[];
  /** The game that every player starts from, and the id of the one that it was copied from. */
  rematch?: GameRows & { of: string };
}

export interface Outcome {
  answer: string;
  status: "won" | "lost";
  misses: number;
  hints: number;
}

/** A row of a challenge's object. */
export interface StoredPlayer {
  version: 1;
  key: string;
  /** The digest of the secret part of the player's id. */
  digest: string;
  /** Counts up in the order of joining. */
  number: number;
  name: string;
  sender?: boolean;
  played: number;
  games: Outcome[];
  /** The id of the game in progress. */
  current?: string;
  activeAt: number;
}

/** A row of a challenge's object, so that joining reads no other player. */
export interface StoredRoster {
  version: 1;
  count: number;
  joined: number;
}

/** A row of a daily puzzle's object. */
export interface StoredSummary extends DailySummary {
  version: 1;
}

const RECORD_KEY = "record";

type Stored = StoredGame | StoredList | StoredChallenge | StoredPlayer | StoredRoster | StoredSummary;

/** After a rollback, a newer release's row must fail rather than be misread and written over. */
export function parseStored<Row extends Stored>(json: string, newest: Row["version"] = 1): Row {
  const stored: Row = JSON.parse(json);
  if (!(stored.version <= newest))
    throw new Error(`Stored format ${stored.version} is newer than this release`);
  return stored;
}

/** One of an object's rows, if it has it. Reading writes nothing. */
export function readStored<Row extends Stored>(
  storage: DurableObjectStorage,
  newest?: Row["version"],
  key = RECORD_KEY,
): Row | undefined {
  const json = storage.kv.get<string>(key);
  return json === undefined ? undefined : parseStored<Row>(json, newest);
}

/** Writes one row. The runtime holds back the reply until the row is safe. */
export function writeStored(storage: DurableObjectStorage, stored: Stored, key = RECORD_KEY): void {
  storage.kv.put(key, JSON.stringify(stored));
}
