/** What goes over a room's socket, each way. */

import type { Failure, Result } from "../../engine/result.ts";
import type { GameView, Review, Status } from "../../engine/rules/types.ts";
import type { ProblemCode } from "../problems.ts";
import type { Room } from "./room-schemas.ts";

/** `round` is the round on the client's screen, so that a late message cannot act on the next round. */
export type RoomCommand =
  | { type: "hello"; token: string }
  | { type: "start" }
  | { type: "close-vote"; turn: number; round?: number }
  /** Ends the round in play, or else begins the next. `round` and `phase` make it idempotent. */
  | { type: "next"; round?: number; phase?: Room["phase"] }
  | { type: "end" }
  | { type: "lock"; locked?: boolean }
  | { type: "remove"; name: string }
  /** Not during a round. A new `style` brings its own default `seconds`. */
  | { type: "set"; style?: Room["style"]; seconds?: number | null }
  | { type: "vote"; turn: number; letter: string; round?: number }
  | { type: "guess"; letter?: string; word?: string; round?: number }
  | { type: "clue"; round?: number };

export interface Standing {
  name: string;
  score: number;
  /** 1 for the best. Members who cannot be told apart share one. */
  rank: number;
}

/** A member's progress in a race. It gives away no letter. */
export interface Progress {
  status: Status;
  /** How many of the opening's `blanks` they have filled. */
  found: number;
  blanks: number;
  misses: number;
  livesLeft: number | null;
}

export interface MemberView extends Standing {
  connected: boolean;
  /** While a vote is open. */
  voted?: boolean;
  /** In a race's round, and after it for those who took part. */
  progress?: Progress;
}

/** A word that a race ended on, and for whom. */
export interface Ending {
  answer: string;
  names: string[];
}

export interface RoomState extends Room {
  type: "state";
  /** 0 in the lobby. */
  round: number;
  /** `null` is no end. */
  rounds: number | null;
  seconds: number | null;
  /** Until the vote or the round closes. Absent while no clock runs. */
  msLeft?: number;
  /** The shared game, or a member's own in a race. The owner of a race has none. */
  game?: GameView;
  /** The guess that was played last on the shared board. `tied` has the letters that it was drawn from. */
  played?: { guess: string; hit: boolean; tied?: string[] };
  /** After a vote's round: the confession. */
  review?: Review;
  /** After a race's round: how many words the host began with, and for how many members it ended on another. */
  race?: { openingWords: number; switched: number };

  /** For a member: who they are, and their vote in the open turn. */
  you?: Standing & { vote?: string };
  /** For a member, once a round is over: the first five. */
  leaders?: Standing[];
  /** For a member, after a race: how many words it ended on, and the first eight. */
  answers?: { count: number; commonest: string[] };

  /** The rest is for the owner. Members are in the order of joining. */
  members?: MemberView[];
  votes?: Record<string, number>;
  /** The language of the round's words. */
  lang?: string;
  /** A race's clue, where every member is shown it. */
  clue?: string;
  /** After a race's round: the commonest first. */
  endings?: Ending[];
  /** Whether races add to the challenge's results. */
  recorded?: boolean;
}

/** Besides the API's own codes. `removed`, `replaced` and `room_not_found` close the socket for good. */
export type RoomErrorCode =
  | ProblemCode
  | "hello_required"
  | "not_allowed"
  | "wrong_phase"
  | "too_late"
  | "already_guessed"
  | "no_votes"
  | "removed"
  | "replaced";

export type RoomResult<Value> = Result<Value, RoomErrorCode>;
export type RoomError = { type: "error" } & Omit<Failure<RoomErrorCode>, "ok">;
export type RoomMessage = RoomState | RoomError;
