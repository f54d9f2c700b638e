import type { Review, ReviewTurn } from "../../engine/rules/types.ts";
import { h, spoken } from "../lib/dom.ts";
import { icon } from "../lib/icons.ts";
import { capitals, formatCount, keyOf, plural, type Script, writing } from "../lib/text.ts";
import { nameGuess } from "./story.ts";

/** A word with the guessed letter marked wherever it stands. */
function marked(tag: "s" | "span", word: string, guess: string, script: Script): HTMLElement {
  const parts = [...word].map((character) => {
    const capital = capitals(character, script.lang);
    return keyOf(character, script) === guess ? h("mark", {}, capital) : capital;
  });
  return h(tag, writing(script), ...parts);
}

/** The small tile that names a guess, as right or wrong. */
export function guessTile(turn: ReviewTurn, lang: string): HTMLElement {
  return h(
    "span",
    { class: `tile ${turn.hit ? "hit" : "miss"}` },
    turn.kind === "letter" ? nameGuess(turn, lang) : h("span", { "aria-hidden": "true" }, "“ ”"),
    spoken(`${turn.kind === "word" ? turn.guess : ""}, ${turn.hit ? "right" : "wrong"}. `),
  );
}

/** A row for each guess: the word that the host held, the word that it left for, and how many remained. */
export function ledgerRows({ opening, turns }: Review, script: Script): HTMLElement[] {
  return turns.map((turn) =>
    h(
      "li",
      {
        class: turn.dodged && "dodged",
        "--share": Math.log(turn.possible + 1) / Math.log(opening.possible + 1),
      },
      guessTile(turn, script.lang),
      h(
        "span",
        { class: "swap" },
        ...(turn.dodged
          ? [spoken("Dropped "), marked("s", turn.held, turn.guess, script), icon("arrow"), spoken(" for ")]
          : [spoken("Kept ")]),
        marked("span", turn.target, turn.guess, script),
      ),
      h("span", { class: "left", "aria-hidden": "true" }, formatCount(turn.possible)),
      spoken(`. ${plural(turn.possible, "word")} left.`),
    ),
  );
}
