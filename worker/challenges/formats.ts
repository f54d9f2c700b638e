import type { Par, Settings } from "../../engine/rules/types.ts";
import type { Entry } from "../../engine/words/entries.ts";
import type { WordList } from "../../engine/words/word-list.ts";
import type { ChallengeRequest } from "../../protocol/schemas/challenge-schemas.ts";
import type { GameRows, Outcome } from "../games/formats.ts";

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

export interface RaceResult {
  digest: string;
  name: string;
  serial: number;
  outcome: Outcome;
}
