import * as t from "#messages/archive";
import { FIRST_PUZZLE_DATE } from "../../protocol/limits.ts";
import { latestGame } from "../features/statistics/known-games.ts";
import type { Result } from "../features/statistics/scores.ts";
import { statisticsStore } from "../features/statistics/statistics.ts";
import { dayBefore, localDate, puzzleId } from "../lib/dates.ts";
import { h, p, spoken } from "../lib/dom.ts";
import * as format from "../lib/format.ts";
import { linkTo } from "../lib/links.ts";
import { asHeading } from "../lib/names.ts";
import { openDialog } from "./dialog.ts";

function dayLink(date: string, result?: Result): HTMLElement {
  const unfinished = latestGame(puzzleId(date)) ? "begun" : "unplayed";
  const state = result ? (result.won ? "won" : "lost") : unfinished;
  const { mark, spoken: label } = { won: t.won, lost: t.lost, begun: t.begun, unplayed: t.unplayed }[state];
  const misses = result?.misses ?? 0;
  return h(
    "a",
    {
      class: `day ${state}`,
      href: linkTo(date === localDate() ? "/daily" : `/c/${puzzleId(date)}`),
    },
    h("b", { "aria-hidden": "true" }, format.number(Number(date.slice(-2)))),
    h("small", { "aria-hidden": "true" }, typeof mark === "string" ? mark : mark({ count: misses })),
    spoken(label({ date, count: misses })),
  );
}

/** Every daily puzzle so far, latest first, with the player's own result. */
export function openArchive(): void {
  const { daily } = statisticsStore.read();
  const months = new Map<string, string[]>();
  for (let date = localDate(); date >= FIRST_PUZZLE_DATE; date = dayBefore(date)) {
    const month = date.slice(0, 7);
    months.set(month, [...(months.get(month) ?? []), date]);
  }
  const sections = [...months].map(([month, dates], index) => {
    const days = dates.map((date) => h("li", {}, dayLink(date, daily[date])));
    return h(
      "details",
      { open: index < 2 },
      h("summary", {}, asHeading(month)),
      h("ol", { class: "days" }, ...days),
    );
  });
  openDialog(t.title, p("aside", t.lead), ...sections);
}
