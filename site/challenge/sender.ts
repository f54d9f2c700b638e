import type { Challenge } from "../../protocol/schemas/challenge-schemas.ts";
import { button, div, h } from "../lib/dom.ts";
import * as t from "../messages/index.ts";
import { type Owned, ownerPath } from "../storage/owned.ts";
import { standingsSheet } from "./scores.ts";

/** What the sender of a word finds at their own link: how their friends did. */
export function senderScreen(challenge: Challenge, owned: Owned, playAnyway: () => void): HTMLElement {
  return h(
    "section",
    { class: "summary", tabindex: -1 },
    h("h2", {}, t.lesson.yours),
    challenge.standings && standingsSheet(challenge),
    div(
      "ways-on",
      h("a", { class: "button primary", href: ownerPath(owned) }, t.lesson.owner),
      button(t.lesson.playAnyway, playAnyway),
    ),
  );
}
