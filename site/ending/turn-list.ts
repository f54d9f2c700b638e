import * as commonText from "#messages/common";
import * as t from "#messages/turns";
import type { Review, ReviewTurn } from "../../engine/rules/types.ts";
import { clustersOf } from "../../engine/words/clusters.ts";
import { isHidden } from "../features/ending/turns.ts";
import { h, span, spoken } from "../lib/dom.ts";
import { icon } from "../lib/icons.ts";
import { capitals, keyOf, type Script, writing } from "../lib/text.ts";

/** A word with the guessed letter marked wherever it stands. */
function marked(tag: "s" | "span", word: string, guess: string, script: Script): HTMLElement {
  if (isHidden(word)) return h(tag, {}, t.hidden);
  const parts = clustersOf(word).map((cluster) => {
    const capital = capitals(cluster, script.lang);
    return keyOf([...cluster][0], script) === guess ? h("mark", {}, capital) : capital;
  });
  return h(tag, writing(script), ...parts);
}

/** Shows a sentence's elements, and leaves its words to the screen reader. */
const withSpokenWords = (parts: (string | Node)[]): Node[] =>
  parts.map((part) => (typeof part === "string" ? spoken(part) : part));

/** The small tile that names a guess, as right or wrong. */
export function guessTile({ kind, guess, hit }: ReviewTurn, lang: string): HTMLElement {
  const quotes = kind === "word" && h("span", { "aria-hidden": "true" }, commonText.quoted({ word: " " }));
  const sentence = (hit ? t.right : t.wrong)({ guess: quotes ? guess : new Text(capitals(guess, lang)) });
  return span(`tile ${hit ? "hit" : "miss"}`, quotes, ...withSpokenWords(sentence));
}

/** A row for each guess: the word that the host held, the word that it left for, and how many remained. */
export function turnRows({ opening, turns }: Review, script: Script): HTMLElement[] {
  return turns.map((turn) => {
    const [held, target] = [
      marked("s", turn.held, turn.guess, script),
      marked("span", turn.target, turn.guess, script),
    ];
    const swap = span(
      "swap",
      // The tile is too small for a word, though a screen reader hears it there.
      turn.kind === "word" && h("small", { "aria-hidden": "true" }, t.guessed({ word: turn.guess })),
      ...withSpokenWords(turn.dodged ? t.dropped({ old: held, next: target }) : t.kept({ word: target })),
    );
    if (turn.dodged) held.after(icon("arrow"));
    return h(
      "li",
      {
        class: turn.dodged && "dodged",
        "--share": Math.log(turn.possible + 1) / Math.log(opening.possible + 1),
      },
      guessTile(turn, script.lang),
      swap,
      span("left", t.left({ count: turn.possible })),
    );
  });
}
