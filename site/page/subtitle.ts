import type { Challenge } from "../../protocol/schemas/challenge-schemas.ts";
import { dayBefore } from "../lib/dates.ts";
import { h, p } from "../lib/dom.ts";
import * as t from "../messages/index.ts";
import { latestGame } from "../storage/known-games.ts";

/** The line under the header that names a challenge or the day's puzzle. */
export function subtitle(challenge?: Challenge): HTMLElement | undefined {
  if (!challenge || challenge.untitled) return undefined;
  if (!challenge.date) return h("p", { class: "subtitle", dir: "auto" }, challenge.title);
  const previous = `daily-${dayBefore(challenge.date)}`;
  const finish =
    latestGame(previous)?.counted === false && h("a", { href: `/c/${previous}` }, t.page.finishLast);
  return p("subtitle", t.page.daily(challenge.date), " ", finish);
}
