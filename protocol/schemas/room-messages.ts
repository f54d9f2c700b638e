/** What goes over a room's socket, each way. */

import * as z from "zod";
import type { Failure, Result } from "../../engine/result.ts";
import type { GameView, Review, Status } from "../../engine/rules/types.ts";
import type { ProblemCode } from "../problems.ts";
import { count, text } from "./fields.ts";
import { phase, type Room, seconds, style } from "./room-schemas.ts";

/** The round that the sender was looking at. With it, a late message cannot reach the next one. */
const round = count.optional();

export const COMMANDS = {
  hello: z.object({ token: text }),
  start: z.object({}),
  "close-vote": z.object({ turn: count, round }),
  /** Ends the round in play, or else begins the next. `round` and `phase` make a repeat harmless. */
  next: z.object({ round, phase: phase.optional() }),
  end: z.object({}),
  lock: z.object({ locked: z.boolean().optional() }),
  remove: z.object({ name: text }),
  /** Not during a round. A new `style` brings its own default `seconds`. */
  set: z.object({ style: style.optional(), seconds: seconds.optional() }),
  vote: z.object({ turn: count, letter: text, round }),
  guess: z.object({ letter: text.optional(), word: text.optional(), round }),
  clue: z.object({ round }),
};

type Commands = typeof COMMANDS;
export type RoomCommand = { [Type in keyof Commands]: { type: Type } & Fields<Type> }[keyof Commands];
type Fields<Type extends keyof Commands> = keyof Commands[Type]["shape"] extends never
  ? unknown
  : z.infer<Commands[Type]>;

export interface Standing {
  name: string;
  score: number;
  /** 1 for the best. Members who cannot be told apart share one. */
  rank: number;
}

/** A racer's round, with no letter in it. */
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
  /** The shared game, or a racer's own. The owner of a race has none. */
  game?: GameView;
  /** The guess that was played last on the shared board. `tied` has the letters that it was drawn from. */
  played?: { guess: string; hit: boolean; tied?: string[] };

  /** For a member: who they are, and their vote in the open turn. */
  you?: Standing & { vote?: string };
  /** For a member, once a round is over: the first five. */
  leaders?: Standing[];

  /** The rest is for the owner. Members are in the order of joining. */
  members?: MemberView[];
  votes?: Record<string, number>;
  /** A race's clue, where every racer is shown it. */
  clue?: string;
  /** After a race's round: the commonest first. */
  endings?: Ending[];
  /** After a vote's round: the confession. */
  review?: Review;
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
