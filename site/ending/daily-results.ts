import type { DailySummary } from "../../protocol/schemas/challenge-schemas.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import { h, p, span, spoken } from "../lib/dom.ts";
import * as t from "../messages/index.ts";
import { panel } from "./panel.ts";

const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);

/** The players by result, best first: wins by their misses, then the losses. `own` is the player's index. */
function tally({ played, won, misses }: DailySummary, game: Game): { counts: number[]; own: number } {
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
  if (played === 1) return t.everyone.first;
  const turnout = t.everyone.turnout(played, won);
  if (game.status !== "won") return turnout;
  const ahead = total(counts.slice(0, own));
  if (ahead > 0) return `${turnout} ${t.everyone.ahead(ahead)}`;
  return `${turnout} ${counts[own] > 1 ? t.everyone.jointBest : t.everyone.best}`;
}

/** How everyone did at a daily puzzle, with the player's own column marked. */
export function dailyResults(summary: DailySummary, game: Game): HTMLElement {
  const { counts, own } = tally(summary, game);
  const columns = counts.map((count, index) => {
    const isLoss = index === counts.length - 1;
    return h(
      "li",
      { "aria-current": index === own && "true", "--share": count / Math.max(...counts) },
      spoken(isLoss ? t.everyone.spokenLost(count) : t.everyone.spokenWon(count, index)),
      index === own && h("b", {}, t.everyone.you),
      h(
        "span",
        { "aria-hidden": "true" },
        t.format.number(count),
        span("column"),
        isLoss ? t.everyone.lost : t.format.number(index),
      ),
    );
  });
  const chart = [h("ol", {}, ...columns.slice(counts.findIndex(Boolean))), p("aside", t.everyone.axis)];
  return panel(
    "everyone",
    t.everyone.title,
    h("p", {}, dailyStanding(summary, game)),
    ...(counts.filter(Boolean).length > 1 ? chart : []),
  );
}
