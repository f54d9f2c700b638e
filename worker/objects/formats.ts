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
import type { Room } from "../../protocol/schemas/room-schemas.ts";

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
  /** For a room's member: the `serial` of their last race that is counted here. */
  raced?: number;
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

/** What play adds to a round's opening game. */
export type Moves = Pick<GameRecord, "turns" | "resigned" | "clue" | "asked">;

export interface Play {
  moves: Moves;
  definition?: string;
}

/** A member's score, with the misses and the time of their wins, which break a tie. */
export interface Total {
  score: number;
  misses: number;
  ms: number;
}

export interface RaceResult extends Pick<StoredMember, "digest" | "name"> {
  serial: number;
  outcome: Outcome;
}

export interface StoredRoom extends Room {
  version: 1;
  tokenDigest: string;
  seconds: number | null;
  challenge?: string;
  /** Whether the challenge's owner opened it. */
  recorded?: boolean;
  round: number;
  rounds: number | null;
  /** The earlier rounds' answers, oldest first. */
  answers: string[];
  /** The shared board of a vote, and the letters that its last was drawn from. */
  shared?: Play & { tied?: string[] };
  deadline?: number;
  /** By member's number. They are here so that a turn writes one row. */
  totals: Record<number, Total>;
  removed: Pick<StoredMember, "number" | "digest" | "name">[];
  /** Races that the challenge has not yet confirmed. */
  unreported: RaceResult[];
  usedAt: number;
}

/** A row of a room's object, so that a move does not write the opening and its words again. */
export interface StoredRound {
  version: 1;
  /** Counts up for as long as the room lasts. */
  serial: number;
  style: Room["style"];
  opening: GameRows;
  startedAt: number;
}

/** A member's earlier answers in a lesson where they are not the room's, and any race on the words that this leaves. */
export interface OwnWords {
  serial: number;
  answers: string[];
  opening?: GameRows;
}

/** A row of a room's object. */
export interface StoredMember {
  version: 1;
  /** Counts up from 1 in the order of joining. */
  number: number;
  digest: string;
  name: string;
  /** Their latest race, and how long into its round they last moved. */
  race?: Play & { serial: number; ms: number };
  own?: OwnWords;
  usedAt: number;
}

const RECORD_KEY = "record";

type Stored =
  | StoredGame
  | StoredList
  | StoredChallenge
  | StoredPlayer
  | StoredRoster
  | StoredSummary
  | StoredRoom
  | StoredRound
  | StoredMember;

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

export function listStored<Row extends Stored>(storage: DurableObjectStorage, prefix: string): Row[] {
  return [...storage.kv.list<string>({ prefix })].map(([, json]) => parseStored<Row>(json));
}

/** Writes one row. The runtime holds back the reply until the row is safe. */
export function writeStored(storage: DurableObjectStorage, stored: Stored, key = RECORD_KEY): void {
  storage.kv.put(key, JSON.stringify(stored));
}
