import type { Review, ReviewTurn } from "../../engine/rules/types.ts";
import { clustersOf } from "../../engine/words/clusters.ts";
import { h, span, spoken } from "../lib/dom.ts";
import { icon } from "../lib/icons.ts";
import { capitals, keyOf, type Script, writing } from "../lib/text.ts";
import * as t from "../messages/index.ts";
import { isHidden } from "./turns.ts";

/** A word with the guessed letter marked wherever it stands. */
function marked(tag: "s" | "span", word: string, guess: string, script: Script): HTMLElement {
  if (isHidden(word)) return h(tag, {}, t.turn.hidden);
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
  const quotes = kind === "word" && h("span", { "aria-hidden": "true" }, t.common.quoted(" "));
  const sentence = (hit ? t.turn.right : t.turn.wrong)(quotes ? guess : new Text(capitals(guess, lang)));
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
      turn.kind === "word" && h("small", { "aria-hidden": "true" }, t.turn.guessed(turn.guess)),
      ...withSpokenWords(turn.dodged ? t.turn.dropped(held, target) : t.turn.kept(target)),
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
      span("left", t.turn.left(turn.possible)),
    );
  });
}
