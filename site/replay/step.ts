import type { Review, ReviewTurn } from "../../engine/rules/types.ts";
import { nameGuess } from "../ending/story.ts";
import { type Child, h } from "../lib/dom.ts";
import { capitals, formatMisses, formatPar, plural, type Script, writing } from "../lib/text.ts";
import { familyBars } from "./families.ts";

/** What a guess cost against perfect play, as far as the bounds on par prove it. */
export function judge({ guess, best, cost, kind }: ReviewTurn, lang: string): string {
  const advice =
    kind === "letter" && guess === best
      ? "That was the best letter."
      : `The best letter was ${capitals(best, lang)}.`;
  if (cost.atLeast > 0) {
    return `${advice} This turn cost you ${cost.atLeast === cost.atMost ? "" : "at least "}${formatMisses(cost.atLeast)} against par.`;
  }
  if (cost.atMost < 0) return `${advice} The host let you gain on par.`;
  return cost.atMost === 0 && guess !== best ? `${advice} Yours cost you nothing.` : advice;
}

/** The account of one step, in words. Step 0 is the opening board. */
export function stepStory(review: Review, step: number, script: Script): Child[] {
  const word = (text: string): HTMLElement => h("b", writing(script), capitals(text, script.lang));
  const turn = review.turns[step - 1];
  if (!turn) {
    const { possible, target, par } = review.opening;
    return [
      h("p", {}, `${plural(possible, "word")} fitted the board, and the host held `, word(target), "."),
      h(
        "p",
        { class: "aside" },
        `Par was ${formatPar(par)}: the misses that even a perfect player cannot always avoid.`,
      ),
    ];
  }
  const result = `${nameGuess(turn, script.lang)} was a ${turn.hit ? "hit" : "miss"}. `;
  const move = turn.dodged
    ? ["The host dropped ", word(turn.held), " for ", word(turn.target), "."]
    : ["The host kept ", word(turn.target), "."];
  return [h("p", {}, result, ...move), h("p", { class: "aside" }, judge(turn, script.lang))];
}

/** The answers that the host could have given to a step's guess. */
export function stepFamilies(review: Review, step: number, script: Script): Child[] {
  const turn = review.turns[step - 1];
  if (!turn) {
    const text = "Each guess splits the possible words into families, one for each board that it could make.";
    return [
      h("h3", {}, "The host’s choices"),
      h("p", { class: "aside" }, `${text} Step forward to see them.`),
    ];
  }
  const marked = turn.families.find(({ chosen }) => chosen);
  return [
    h("h3", {}, `${plural(turn.familyCount, "way")} to answer ${nameGuess(turn, script.lang)}`),
    familyBars(turn.families, { script, total: turn.familyCount, marked, mark: "chosen" }),
  ];
}
