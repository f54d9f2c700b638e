/** What one browser has counted, and the sum of several. */

import type { Mode } from "../../../engine/rules/types.ts";
import { isDate } from "../../lib/dates.ts";
import { MODE_IDS } from "../../lib/modes.ts";
import { type Fields, fieldsOf, isCount } from "../../lib/store.ts";

export interface Result {
  won: boolean;
  misses: number;
  /** For a daily puzzle that was not begun on its own date. */
  late?: true;
}

export interface Tally {
  played: number;
  won: number;
  misses: number;
  streak: number;
  bestStreak: number;
}

export interface Scores {
  modes: Partial<Record<Mode, Tally>>;
  /** Answers to "was it cheating?" */
  verdicts: { made: number; right: number };
  /** By the puzzle's date. Each is in `modes` too. */
  daily: Record<string, Result>;
}

const DAILY_HOST = "ruthless";

const countOf = (value: unknown, most = Infinity): number => (isCount(value) ? Math.min(value, most) : 0);

export function parseTally(raw: Fields): Tally {
  const played = countOf(raw.played);
  // A run may be longer than `won`, since it can begin in another browser.
  const [streak, bestStreak] = [countOf(raw.streak), countOf(raw.bestStreak)];
  return { played, won: countOf(raw.won, played), misses: countOf(raw.misses), streak, bestStreak };
}

export function parseScores(raw: Fields): Scores {
  const verdicts = fieldsOf(raw.verdicts);
  const made = countOf(verdicts.made);
  const scores: Scores = { modes: {}, verdicts: { made, right: countOf(verdicts.right, made) }, daily: {} };
  for (const mode of MODE_IDS) {
    const tally = parseTally(fieldsOf(fieldsOf(raw.modes)[mode]));
    if (tally.played) scores.modes[mode] = tally;
  }
  for (const [date, result] of Object.entries(fieldsOf(raw.daily))) {
    const { won, misses, late } = fieldsOf(result);
    if (!isDate(date) || typeof won !== "boolean") continue;
    scores.daily[date] = { won, misses: countOf(misses), ...(late === true && { late }) };
  }
  return scores;
}

/** How much has been counted. It only grows, so of two copies from one browser the larger is the later. */
export const sizeOf = ({ modes, verdicts }: Scores): number =>
  Object.values(modes).reduce((sum, { played }) => sum + played, verdicts.made);

/** A present run is that of the first browser to have met the host. A daily puzzle played in several counts once. */
export function sumOf(browsers: Scores[]): Scores {
  const sum = parseScores({});
  const repeats: Result[] = [];
  for (const { modes, verdicts, daily } of browsers) {
    sum.verdicts.made += verdicts.made;
    sum.verdicts.right += verdicts.right;
    for (const [mode, tally] of Object.entries(modes) as [Mode, Tally][]) {
      const total = sum.modes[mode] ?? parseTally({ streak: tally.streak });
      for (const name of ["played", "won", "misses"] as const) total[name] += tally[name];
      total.bestStreak = Math.max(total.bestStreak, tally.bestStreak);
      sum.modes[mode] = total;
    }
    for (const [date, result] of Object.entries(daily)) {
      const held = sum.daily[date];
      const [kept, repeat] = !held || (held.late && !result.late) ? [result, held] : [held, result];
      sum.daily[date] = kept;
      if (repeat) repeats.push(repeat);
    }
  }
  const tally = sum.modes[DAILY_HOST] ?? parseTally({});
  for (const { won, misses } of repeats) {
    tally.played--;
    tally.won -= Number(won);
    tally.misses -= misses;
  }
  return parseScores({ ...sum });
}
