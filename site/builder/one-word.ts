import { h, setChildren } from "../lib/dom.ts";
import { field } from "../lib/fields.ts";
import type { Belongings } from "./belongings.ts";
import { createLinkMaker } from "./link-maker.ts";

/** "Guess my word": one field and one click. */
export function oneWordSection(belongings: Belongings): HTMLElement {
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
  const maker = createLinkMaker(belongings, async () => {
    const answer = word.value.trim();
    if (!answer) return "Type a word or a phrase first.";
    return { settings: { answer, title: "Guess my word" }, name: `Guess my word: ${answer}` };
  });
  return h(
    "section",
    { class: "sheet stack", "aria-label": "Guess my word" },
    h("h2", {}, "Guess my word"),
    h("div", { class: "row" }, field("Secret word or phrase", word), maker.button),
    maker.result,
  );
}
