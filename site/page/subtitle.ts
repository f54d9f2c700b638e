import type { Challenge } from "../../protocol/responses.ts";
import { dayBefore, formatDate } from "../lib/dates.ts";
import { h } from "../lib/dom.ts";
import { latestGame } from "../storage/known-games.ts";

/** The line under the masthead that names a challenge or the day's puzzle. */
export function subtitle(challenge?: Challenge): HTMLElement | undefined {
  if (!challenge?.title || /^(Cheating )?Hangman$/.test(challenge.title)) return undefined;
  if (!challenge.date) return h("p", { class: "subtitle", dir: "auto" }, challenge.title);
  const previous = `daily-${dayBefore(challenge.date)}`;
  const isUnfinished = latestGame(previous)?.counted === false;
  return h(
    "p",
    { class: "subtitle" },
    `Daily puzzle, ${formatDate(challenge.date)} `,
    isUnfinished && h("a", { href: `/c/${previous}` }, "Finish the last one"),
  );
}
