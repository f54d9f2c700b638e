import { div, setChildren, sheet } from "../lib/dom.ts";
import { field, wordInput } from "../lib/fields.ts";
import * as t from "../messages/index.ts";
import { createLinkMaker } from "./link-maker.ts";
import type { OwnedItems } from "./owned-items.ts";

/** A game of one secret word: one field and one click. */
export function oneWordSection(owned: OwnedItems): HTMLElement {
  // A link that has been made is for the old word.
  const word = wordInput(() => maker.button.click(), {
    dir: "auto",
    oninput: () => setChildren(maker.result),
  });
  const maker = createLinkMaker(owned, async () => {
    const answer = word.value.trim();
    if (!answer) return t.builder.typeFirst;
    return { settings: { answer, title: t.builder.oneWord }, name: t.builder.oneWordName(answer) };
  });
  return sheet(t.builder.oneWord, div("row", field(t.builder.secret, word), maker.button), maker.result);
}
