import * as v from "valibot";
import type { Mode } from "../../../engine/rules/types.ts";
import { dayBefore } from "../../lib/dates.ts";
import { listOf, maybe, text } from "../../lib/schemas.ts";
import { createStore } from "../../lib/store.ts";
import { newTally, parseScores, type Result, type Scores, scoreFields, sizeOf, sumOf } from "./scores.ts";

/** Scores stay apart by the browser that counted them, so that an import can tell what is new. */
export interface BrowserScores extends Scores {
  /** Absent from what version 1 counted. */
  id?: string;
}

/** The scores at the top are the sum of `browsers`. */
export interface Statistics extends Scores {
  version: 2;
  /** This browser's id, once it has counted something. */
  own?: string;
  /** This browser's come first. */
  browsers: BrowserScores[];
}

const stored = v.object({
  own: maybe(text),
  browsers: listOf(v.object({ id: maybe(text), ...scoreFields })),
});

export function parseStatistics(raw: object): Statistics {
  // Version 1 has one browser's scores, at the top.
  const { own, browsers: all } = v.parse(stored, { browsers: [raw], ...raw });
  const browsers = all.filter((each) => sizeOf(each) || Object.keys(each.daily).length);
  return { version: 2, own, ...sumOf(browsers), browsers };
}

export const statisticsStore = createStore("statistics", parseStatistics);

// Drawn once, so that an unsaved change gives the same id each time that it is run. Not by `crypto.randomUUID`, which
// a page served over plain HTTP lacks.
const newId = Math.random().toString(36).slice(2);

/** Changes what this browser has counted. */
function changeOwn(statistics: Statistics, change: (own: Scores) => void): void {
  statistics.own ??= newId;
  const { browsers, own: id } = statistics;
  if (browsers[0]?.id !== id) browsers.unshift({ id, ...parseScores({}) });
  change(browsers[0]);
  Object.assign(statistics, sumOf(browsers));
}

/** Counts a game. With a `date` it is that day's puzzle, which counts once, or again only to join the streak. */
export function addResult(statistics: Statistics, mode: Mode, result: Result, date?: string): void {
  const held = date && statistics.daily[date];
  if (held && (result.late || !held.late)) return;
  changeOwn(statistics, ({ modes, daily }) => {
    const tally = modes[mode] ?? newTally(statistics.modes[mode]?.streak);
    tally.played++;
    tally.won += Number(result.won);
    tally.misses += result.misses;
    tally.streak = result.won ? tally.streak + 1 : 0;
    tally.bestStreak = Math.max(tally.bestStreak, tally.streak);
    modes[mode] = tally;
    if (date) daily[date] = result;
  });
}

export function addVerdict(statistics: Statistics, isRight: boolean): void {
  changeOwn(statistics, ({ verdicts }) => {
    verdicts.made++;
    verdicts.right += Number(isRight);
  });
}

/** The present run of wins against a host. */
export const winsInARow = (mode: Mode): number => statisticsStore.read().modes[mode]?.streak ?? 0;

/** Daily puzzles won in a row, each on its day. Today's does not break the run until it is lost. */
export function dailyStreak({ daily }: Scores, today: string): number {
  let streak = 0;
  let day = daily[today] && !daily[today].late ? today : dayBefore(today);
  for (; daily[day]?.won && !daily[day].late; day = dayBefore(day)) streak++;
  return streak;
}

export function bestDailyStreak({ daily }: Scores): number {
  const runs: Record<string, number> = {};
  let best = 0;
  for (const day of Object.keys(daily).sort()) {
    runs[day] = daily[day].won && !daily[day].late ? (runs[dayBefore(day)] ?? 0) + 1 : 0;
    best = Math.max(best, runs[day]);
  }
  return best;
}
