/** The rows of a challenge's object. */
import type { CompactRecord } from "../../engine/rules/compact.ts";
import type { Settings } from "../../engine/rules/types.ts";
import type { Entry } from "../../engine/words/entries.ts";
import type { WordList } from "../../engine/words/word-list.ts";
import type { ChallengeRequest } from "../../protocol/schemas/challenge-schemas.ts";
import type { GameResult, GameWithWords, StoredGame } from "../games/formats.ts";

export interface StoredChallenge
  extends Pick<ChallengeRequest, "clues" | "rounds" | "standings" | "picture" | "locale"> {
  /** Before version 3, a short list had no `entries`. It gets them when it is first opened. */
  version: 1 | 2 | 3;
  title: string;
  conceal: boolean;
  lang: string;
  settings: Settings & Pick<ChallengeRequest, "accents">;
  /** A list's id, looked up for each game, or inline words. For entries that were given as such, only a language. */
  list: string | WordList;
  tokenDigest?: string;
  entries?: Entry[];
  /** How many edits have changed the entries. Absent for none. */
  revision?: number;
  /** The game that every player starts from, and the id of the one that it was copied from. */
  rematch?: GameWithWords & { of: string };
}

/** An earlier revision of the entries. One that the next revision has too is stored as its place there. */
export interface StoredRevision {
  version: 1;
  entries: (Entry | number)[];
  replacedAt: number;
}

export interface StoredResult extends GameResult {
  /** When it ended. Absent from release 1.1.0's. */
  at?: number;
}

/** One device's games. A merge links players and moves nothing, so each id and each game in progress goes on working. */
export interface StoredPlayer {
  /** In version 1, a game had no `outcome`. */
  version: 1 | 2;
  key: string;
  /** The digest of the player's id. */
  digest: string;
  /** Counts up in the order of joining. */
  number: number;
  name: string;
  sender?: boolean;
  /** The key of the row of the results that it shares with others, which is one of theirs. */
  row?: string;
  /** Whether it came to that row only by giving its name. */
  claimed?: boolean;
  played: number;
  games: StoredResult[];
  /**
   * The id of the game in progress. To save a row for each game, it is stored only when an edit leaves the player no
   * round for that game, or a class has moved it. Release 1.1.0 always stored it, and kept the game in an object of its own.
   */
  current?: string;
  /** For a pupil with no finished game: that they made a guess, since their game may expire. */
  begun?: true;
  /** For a room's member: the `serial` of their last race that is counted here. */
  raced?: number;
  /** For a room's member: the rounds that their room has words for, and how many ended while they were cut off. */
  room?: { rounds?: number; away: number };
  activeAt: number;
}

/** The counts, so that joining reads no other player. */
export interface StoredRoster {
  /** With version 1, each player had a row of their own. */
  version: 1 | 2;
  count: number;
  joined: number;
  /** Rounds dealt in rooms that the owner did not open. */
  roomRounds?: number;
}

export interface CompactGame extends Omit<StoredGame, "record" | "reportsTo"> {
  record: CompactRecord;
  /** The key of the player whose results it counts in. */
  player?: string;
}

export interface RaceResult {
  digest: string;
  name: string;
  serial: number;
  /** Absent where they made no guess, or were away. */
  outcome?: GameResult;
  /** Whether their game was cut short while they were away, even before its first guess. */
  wasAway?: boolean;
  /** How many races the room's game has words for. A race that ends on several words leaves fewer. */
  rounds?: number;
}

/** The rooms that have lately dealt from a challenge. */
export interface StoredRooms {
  version: 1;
  rooms: { code: string; at: number }[];
}
