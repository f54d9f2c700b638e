import { describe, expect, test } from "vitest";
import { narrow, split } from "../../../engine/rules/families.ts";
import { Budget } from "../../../engine/search/budget.ts";
import { Prover } from "../../../engine/search/prover.ts";
import { SearchSpace } from "../../../engine/search/space.ts";
import { strategyLetter } from "../../../engine/search/strategy.ts";
import { BUILT_IN_LISTS } from "../../../engine/words/built-in.ts";
import { builtInListWords, wholeOf } from "../../support/engine.ts";

/** Follows the book's letters against every reply, with none of the search's code or shortcuts. */
function mostMisses(position, guessed, book) {
  if (position.words.length === 1) return 0;
  const letter = strategyLetter(position, guessed, book);
  const made = split(position, position.lexicon.alphabet.codeOfCharacter(letter));
  return Math.max(
    ...made.families.map(
      (family) =>
        +(family.number === 0) +
        (family.count > 1 ? mostMisses(narrow(made, family), [...guessed, letter], book) : 0),
    ),
  );
}

describe.each(BUILT_IN_LISTS)("the stored par of $id", ({ id, lengths }) => {
  test.each(lengths)("is exact at length $length", ({ length, par }) => {
    const listWords = builtInListWords(id, length);
    const position = wholeOf(listWords);
    expect(listWords.solved.par).toEqual(par);
    expect(par.atLeast).toBe(par.atMost);
    expect(mostMisses(position, [], listWords.solved.book)).toBe(par.atMost);

    const prover = new Prover(SearchSpace.within(position, new Budget(Number.POSITIVE_INFINITY)), 2 ** 22);
    expect(prover.canWin({ from: 0, to: position.words.length }, par.atLeast - 1)).toBe(false);
  });
});
