import * as t from "#messages/lesson";
import type { Challenge } from "../../../protocol/schemas/challenge-schemas.ts";
import { standingsSheet } from "../../features/lesson/scores.ts";
import { button, div, h } from "../../lib/dom.ts";
import { type Owned, ownerPath } from "../../lib/owned.ts";

/** What the sender of a word finds at their own link: how their friends did. */
export function senderScreen(challenge: Challenge, owned: Owned, playAnyway: () => void): HTMLElement {
  return h(
    "section",
    { class: "summary", tabindex: -1 },
    h("h2", {}, t.yours),
    challenge.standings && standingsSheet(challenge),
    div(
      "ways-on",
      h("a", { class: "button primary", href: ownerPath(owned) }, t.owner),
      button(t.playAnyway, playAnyway),
    ),
  );
}
