/** Sums the owner's state up. */

import * as t from "#messages/projector";
import type { MemberView, RoomState } from "../../../protocol/schemas/room-messages.ts";
import { shorten } from "../../lib/refusals.ts";

const MOST_AWAITED = 3;

/** As `bdi` would: a name that runs right to left must not turn its sentence round. */
const isolated = (name: string): string => `\u2068${name}\u2069`;

export interface Ballot {
  letter: string;
  count: number;
  /** Of the leader's count. */
  share: number;
}

/** The letters with the most votes, the leader first. */
export function ballotsOf({ votes = {} }: RoomState, most: number): Ballot[] {
  const sorted = Object.entries(votes).sort(([a, ofA], [b, ofB]) => ofB - ofA || (a < b ? -1 : 1));
  return sorted.slice(0, most).map(([letter, count]) => ({ letter, count, share: count / sorted[0][1] }));
}

/** Nobody waits for someone who has left, though what they did before leaving counts. */
function turnout({ members = [] }: RoomState, isDone: (member: MemberView) => unknown): [number, number] {
  const counted = members.filter((member) => member.connected || isDone(member));
  return [counted.filter(isDone).length, counted.length];
}

export const voters = (state: RoomState): [done: number, all: number] => turnout(state, ({ voted }) => voted);

export const finishers = (state: RoomState): [done: number, all: number] =>
  turnout(state, ({ progress }) => progress && progress.status !== "playing");

export const headcount = ({ members }: RoomState): string =>
  members?.length ? t.count({ count: members.length }) : t.nobody;

/** What the open vote is waiting for, where its bars do not say. */
export function voteNote(state: RoomState): string {
  const { members = [], seconds, msLeft } = state;
  const [voted, present] = voters(state);
  if (!present) return t.typeIt;
  if (seconds !== null && msLeft === undefined) return t.firstVote;
  if (!voted) return t.howToVote;
  const awaited = members.filter((member) => member.connected && !member.voted);
  if (!awaited.length || awaited.length > MOST_AWAITED) return "";
  return t.awaited({ names: awaited.map(({ name }) => isolated(shorten(name))) });
}
