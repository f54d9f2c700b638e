import { type GameRecord, latest, livesLeftOf, missesOf, statusOf } from "../../engine/rules/record.ts";
import { view } from "../../engine/rules/view.ts";
import { BLANK } from "../../engine/words/spelling.ts";
import type { Ending, Progress, RoomState, Standing } from "../../protocol/schemas/room-messages.ts";
import type { GameResult } from "../games/formats.ts";
import { resultOf } from "../games/game-result.ts";
import type { StoredMember, Total } from "./formats.ts";
import type { RoomStore } from "./store.ts";

const POINTS = { vote: 10, word: 100, miss: 5, least: 25, loss: 20 };
const NOTHING: Total = { score: 0, misses: 0, ms: 0 };

type Totals = Record<number, Total>;

/** The race of a member who has moved in this round, and how it ended if it has. */
export interface MemberRace {
  member: StoredMember;
  ms: number;
  result?: GameResult;
  progress: Progress;
  /** The word that their host began with. */
  openingWord: string;
}

export function progressOf(record: GameRecord): Progress {
  const [blanks, left] = [record.opening, latest(record)].map(
    ({ pattern }) => pattern.split(BLANK).length - 1,
  );
  const counts = { found: blanks - left, blanks, misses: missesOf(record), livesLeft: livesLeftOf(record) };
  return { status: statusOf(record), ...counts };
}

export function racesOf(store: RoomStore): MemberRace[] {
  return store.members.flatMap((member) => {
    const race = store.raceOf(member);
    const record = store.gameOf(member);
    if (!race || !record) return [];
    const result = resultOf(view(record));
    const openingWord = record.opening.target.spelling;
    return [{ member, ms: race.ms, result, progress: progressOf(record), openingWord }];
  });
}

function add(totals: Totals, gains: [memberId: number, gain: Total][]): Totals {
  const sums = { ...totals };
  for (const [memberId, { score, misses, ms }] of gains) {
    const before = sums[memberId] ?? NOTHING;
    sums[memberId] = { score: before.score + score, misses: before.misses + misses, ms: before.ms + ms };
  }
  return sums;
}

/** Rewards those whose letter was played, and hit. */
export function withVotes(totals: Totals, memberIds: number[]): Totals {
  return add(
    totals,
    memberIds.map((memberId) => [memberId, { ...NOTHING, score: POINTS.vote }]),
  );
}

/** A loss earns a little for what was found, and its misses cost nothing, or giving up at once would beat trying. */
function pointsOf({ ms, progress: { status, found, blanks, misses } }: MemberRace): Total {
  if (status === "won")
    return { score: Math.max(POINTS.least, POINTS.word - POINTS.miss * misses), misses, ms };
  return { ...NOTHING, score: status === "lost" ? Math.floor((POINTS.loss * found) / blanks) : 0 };
}

export function withRace(totals: Totals, races: MemberRace[]): Totals {
  return add(
    totals,
    races.map((race) => [race.member.number, pointsOf(race)]),
  );
}

/** Each member's standing by their id, best first: by score, then fewer misses, and only then speed. */
export function standingsOf({ room, members }: RoomStore): Map<number, Standing> {
  const compare = (a: StoredMember, b: StoredMember): number => {
    const [first, second] = [room.totals[a.number] ?? NOTHING, room.totals[b.number] ?? NOTHING];
    return second.score - first.score || first.misses - second.misses || first.ms - second.ms;
  };
  const standings = new Map<number, Standing>();
  let rank = 0;
  members.sort(compare).forEach((member, at) => {
    if (at === 0 || compare(members[at - 1], member) !== 0) rank = at + 1;
    standings.set(member.number, { name: member.name, score: room.totals[member.number]?.score ?? 0, rank });
  });
  return standings;
}

/** Different endings prove no cheating, since members on a lesson may have had different words left. */
export function cheatingIn(races: MemberRace[]): RoomState["race"] {
  return {
    openingWords: new Set(races.map(({ openingWord }) => openingWord)).size,
    switched: races.filter(({ openingWord, result }) => result?.answer !== openingWord).length,
  };
}

/** The words that a race ended on, the commonest first. */
export function endingsOf(races: MemberRace[]): Ending[] {
  return [...Map.groupBy(races, ({ result }) => result?.answer)]
    .flatMap(([answer, group]) => (answer ? [{ answer, names: group.map(({ member }) => member.name) }] : []))
    .sort((a, b) => b.names.length - a.names.length);
}
