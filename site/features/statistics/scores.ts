/** What one browser has counted, and the sum of several. */

import * as v from "valibot";
import type { Mode } from "../../../engine/rules/types.ts";
import { isDate } from "../../lib/dates.ts";
import { MODE_IDS } from "../../lib/modes.ts";
import { count, maybe, recordOf } from "../../lib/schemas.ts";

export interface Result {
  won: boolean;
  misses: number;
  /** For a daily puzzle that was not begun on its own date. */
  late?: boolean;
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

const total = v.fallback(count, 0);

const tally = v.pipe(
  v.object({ played: count, won: total, misses: total, streak: total, bestStreak: total }),
  v.check(({ played }) => played > 0),
  // A run may be longer than `won`, since it can begin in another browser.
  v.transform((read) => ({ ...read, won: Math.min(read.won, read.played) })),
);

const verdicts = v.pipe(
  v.object({ made: total, right: total }),
  v.transform(({ made, right }) => ({ made, right: Math.min(right, made) })),
);

export const scoreFields = {
  modes: recordOf((key) => MODE_IDS.includes(key as Mode), tally),
  verdicts: v.fallback(verdicts, () => ({ made: 0, right: 0 })),
  daily: recordOf(isDate, v.object({ won: v.boolean(), misses: total, late: maybe(v.boolean()) })),
};

export const parseScores: (raw: object) => Scores = v.parser(v.object(scoreFields));

export const newTally = (streak = 0): Tally => ({ played: 0, won: 0, misses: 0, streak, bestStreak: 0 });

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
      const total = sum.modes[mode] ?? newTally(tally.streak);
      for (const name of ["played", "won", "misses"] as const) total[name] += tally[name];
      total.bestStreak = Math.max(total.bestStreak, tally.bestStreak);
      sum.modes[mode] = total;
    }
    for (const [date, result] of Object.entries(daily)) {
      const held = sum.daily[date];
      const [counted, repeat] = !held || (held.late && !result.late) ? [result, held] : [held, result];
      sum.daily[date] = counted;
      if (repeat) repeats.push(repeat);
    }
  }
  const tally = sum.modes[DAILY_HOST] ?? newTally();
  for (const { won, misses } of repeats) {
    tally.played--;
    tally.won -= Number(won);
    tally.misses -= misses;
  }
  return parseScores(sum);
}
