import * as t from "#messages/everyone";
import { outcomeOf } from "../../../engine/rules/marks.ts";
import type { DailySummary } from "../../../protocol/schemas/challenge-schemas.ts";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";

const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);

/** The players by result, best first: wins by their misses, then the losses. `own` is the player's index. */
export function tally({ played, won, misses }: DailySummary, game: Game): { counts: number[]; own: number } {
  const hasWon = game.status === "won";
  const length = Math.max(misses.length, hasWon ? game.misses + 1 : 0);
  const counts = [...Array.from({ length }, (_, index) => misses[index] ?? 0), played - won];
  const own = hasWon ? game.misses : length;
  // The game may not have reached the summary yet.
  counts[own] ||= 1;
  return { counts, own };
}

export function dailyStanding(summary: DailySummary, game: Game): string {
  const { counts, own } = tally(summary, game);
  const [played, won] = [total(counts), total(counts.slice(0, -1))];
  if (played === 1) return t.first;
  const turnout = won === played ? t.allWon({ played }) : t.turnout({ played, won });
  // Misses that were spared by hints rank nowhere.
  if (outcomeOf(game) !== "found") return turnout;
  const ahead = total(counts.slice(0, own));
  if (ahead > 0) return `${turnout} ${t.ahead({ count: ahead })}`;
  return `${turnout} ${counts[own] > 1 ? t.jointBest : t.best}`;
}
