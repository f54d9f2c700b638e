/**
 * Everything that the objects store. Whatever a release has stored must open in every later one: to change a
 * shape, raise its version, migrate in `readStored`, and freeze a sample under test/fixtures/stored.
 */

import type { GameRecord } from "../../engine/rules/record.ts";
import type { Par, Settings } from "../../engine/rules/types.ts";
import type { Language } from "../../engine/words/alphabet.ts";
import type { Contents, LengthCount, WordList } from "../../engine/words/word-list.ts";

export interface StoredGame {
  version: 1;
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

export interface StoredChallenge {
  version: 1;
  title: string;
  conceal: boolean;
  lang: string;
  settings: Settings;
  /** A list's id, looked up for each game, or a list that is fixed for good. */
  list: string | WordList;
  single: boolean;
  daily?: { date: string; par: Par };
  tokenDigest?: string;
}

const RECORD_KEY = "record";

/** An object's record, if it has one. Reading writes nothing. */
export function readStored<Stored extends { version: 1 }>(storage: DurableObjectStorage): Stored | undefined {
  const json = storage.kv.get<string>(RECORD_KEY);
  if (json === undefined) return undefined;
  const stored: Stored = JSON.parse(json);
  // After a rollback, a newer release's record must fail rather than be misread and written over.
  if (stored.version !== 1) throw new Error(`Stored format ${stored.version} is newer than this release`);
  return stored;
}

/** Writes an object's record as one row. The runtime holds back the reply until the row is safe. */
export function writeStored(
  storage: DurableObjectStorage,
  stored: StoredGame | StoredList | StoredChallenge,
): void {
  storage.kv.put(RECORD_KEY, JSON.stringify(stored));
}
