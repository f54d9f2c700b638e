import type { Mode } from "../../engine/rules/types.ts";
import { dayBefore, isDate } from "../lib/dates.ts";
import { MODE_IDS } from "../lib/modes.ts";
import * as t from "../messages/index.ts";
import { createStore, type Fields, fieldsOf, isCount } from "./store.ts";

export interface Result {
  won: boolean;
  misses: number;
}

interface Tally {
  played: number;
  won: number;
  misses: number;
  streak: number;
  bestStreak: number;
}

export interface Statistics {
  version: 1;
  modes: Partial<Record<Mode, Tally>>;
  /** Answers to "was it cheating?" */
  verdicts: { made: number; right: number };
  /** By the puzzle's date. */
  daily: Record<string, Result>;
}

const countOf = (value: unknown, most = Infinity): number => (isCount(value) ? Math.min(value, most) : 0);

function parseTally(raw: Fields): Tally {
  const played = countOf(raw.played);
  const won = countOf(raw.won, played);
  const [streak, bestStreak] = [countOf(raw.streak, won), countOf(raw.bestStreak, won)];
  return { played, won, misses: countOf(raw.misses), streak, bestStreak };
}

export function parseStatistics(raw: Fields): Statistics {
  const verdicts = fieldsOf(raw.verdicts);
  const made = countOf(verdicts.made);
  const statistics: Statistics = {
    version: 1,
    modes: {},
    verdicts: { made, right: countOf(verdicts.right, made) },
    daily: {},
  };
  for (const mode of MODE_IDS) {
    const tally = parseTally(fieldsOf(fieldsOf(raw.modes)[mode]));
    if (tally.played) statistics.modes[mode] = tally;
  }
  for (const [date, result] of Object.entries(fieldsOf(raw.daily))) {
    const { won, misses } = fieldsOf(result);
    if (isDate(date) && typeof won === "boolean") statistics.daily[date] = { won, misses: countOf(misses) };
  }
  return statistics;
}

export const statisticsStore = createStore("statistics", parseStatistics);

/** The present run of wins against a host. */
export const winsInARow = (mode: Mode): number => statisticsStore.read().modes[mode]?.streak ?? 0;

export function addResult(statistics: Statistics, mode: Mode, { won, misses }: Result): void {
  const tally = statistics.modes[mode] ?? parseTally({});
  tally.played++;
  tally.won += Number(won);
  tally.misses += misses;
  tally.streak = won ? tally.streak + 1 : 0;
  tally.bestStreak = Math.max(tally.bestStreak, tally.streak);
  statistics.modes[mode] = tally;
}

/** Daily puzzles won in a row. Today's does not break the run until it is lost. */
export function dailyStreak({ daily }: Statistics, today: string): number {
  let streak = 0;
  for (let day = daily[today] ? today : dayBefore(today); daily[day]?.won; day = dayBefore(day)) streak++;
  return streak;
}

export function bestDailyStreak({ daily }: Statistics): number {
  const runs: Record<string, number> = {};
  let best = 0;
  for (const day of Object.keys(daily).sort()) {
    runs[day] = daily[day].won ? (runs[dayBefore(day)] ?? 0) + 1 : 0;
    best = Math.max(best, runs[day]);
  }
  return best;
}

/** Reads an exported file, or gives a sentence on why it cannot be read. */
export function readExport(text: string): Statistics | string {
  let raw: Fields = {};
  try {
    raw = fieldsOf(JSON.parse(text));
  } catch {
    // Refused below, like any other file that is not an export.
  }
  if (Number(raw.version) > 1) return t.statistics.tooNew;
  if (raw.version !== 1 || !raw.modes) return t.statistics.notExport;
  return parseStatistics(raw);
}

/** Keeps the longer record of each kind, so that importing a file twice counts nothing twice. */
export function merge(own: Statistics, other: Statistics): void {
  for (const mode of MODE_IDS) {
    const tally = other.modes[mode];
    if (tally && tally.played > (own.modes[mode]?.played ?? 0)) own.modes[mode] = tally;
  }
  if (other.verdicts.made > own.verdicts.made) own.verdicts = other.verdicts;
  own.daily = { ...other.daily, ...own.daily };
}
