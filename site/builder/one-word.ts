import { div, h, setChildren } from "../lib/dom.ts";
import { field } from "../lib/fields.ts";
import * as t from "../messages/index.ts";
import { createLinkMaker } from "./link-maker.ts";
import type { OwnedItems } from "./owned-items.ts";

/** A game of one secret word: one field and one click. */
export function oneWordSection(owned: OwnedItems): HTMLElement {
  const word = h("input", {
    dir: "auto",
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    // A link that has been made is for the old word.
    oninput: () => setChildren(maker.result),
    onkeydown: ({ key, isComposing }: KeyboardEvent) =>
      key === "Enter" && !isComposing && maker.button.click(),
  });
  const maker = createLinkMaker(owned, async () => {
    const answer = word.value.trim();
    if (!answer) return t.builder.typeFirst;
    return { settings: { answer, title: t.builder.oneWord }, name: t.builder.oneWordName(answer) };
  });
  return h(
    "section",
    { class: "sheet stack", "aria-label": t.builder.oneWord },
    h("h2", {}, t.builder.oneWord),
    div("row", field(t.builder.secret, word), maker.button),
    maker.result,
  );
}
