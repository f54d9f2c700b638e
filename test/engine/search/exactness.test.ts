import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { narrow, split } from "../../../engine/rules/families.ts";
import { analyse } from "../../../engine/search/analysis.ts";
import { costliestFamily } from "../../../engine/search/ruthless.ts";
import { strategyLetter } from "../../../engine/search/strategy.ts";
import { sampleOf, wordLists } from "../../support/arbitraries.ts";
import { builtInWords, listWordsOf, wholeOf } from "../../support/engine.ts";
import * as naive from "../../support/naive.ts";

const matching = (length, pattern) => builtInWords("everyday", length).filter((word) => pattern.test(word));

/** Made-up words, and samples of the real families that are hardest to search. */
const positions = fc.oneof(
  wordLists({ letters: "abcdefghij", maxLength: 4, maxWords: 28 }),
  sampleOf(matching(4, /^[bcdlmrst]a[bcdlmrst]e$/), 26),
  sampleOf(matching(3, /^[bdghmnpt][ao][bdgmnpt]$/), 22),
  sampleOf(matching(6, /^[dlmprst][aeo][dlmprst]ing$/), 20),
);

describe("against plain minimax", () => {
  test("par is exact, and the hint achieves it", () => {
    fc.assert(
      fc.property(positions, (words) => {
        const memo = new Map();
        const truth = naive.perfectMisses(words, memo);
        const position = wholeOf(listWordsOf(words));
        const { par, book } = analyse(position);
        expect(par).toEqual({ atLeast: truth, atMost: truth });
        expect(naive.missesAfter(words, strategyLetter(position, [], book), memo)).toBe(truth);
      }),
      { numRuns: 250 },
    );
  });

  test("ruthless picks a family that costs the most", () => {
    fc.assert(
      fc.property(positions, fc.nat(), (words, nth) => {
        const memo = new Map();
        const letter = words.join("").at(nth % words.join("").length);
        const made = split(wholeOf(listWordsOf(words)), letter.charCodeAt(0) - 97);
        const { family, exact } = costliestFamily(made);
        const left = [...narrow(made, family).words].map((word) => words[word]);
        expect(exact).toBe(true);
        expect(+(family.number === 0) + naive.perfectMisses(left, memo)).toBe(
          naive.missesAfter(words, letter, memo),
        );
      }),
      { numRuns: 150 },
    );
  });

  test("bounds stay true on any budget, and with a memo that forgets", () => {
    fc.assert(
      fc.property(positions, fc.integer({ min: 0, max: 8000 }), (words, budget) => {
        const truth = naive.perfectMisses(words);
        const { par } = analyse(wholeOf(listWordsOf(words)), undefined, { budget, memoSlots: 4 });
        expect(par.atLeast).toBeLessThanOrEqual(truth);
        expect(par.atMost).toBeGreaterThanOrEqual(truth);
      }),
      { numRuns: 120 },
    );
  });
});

test.each([
  [["cat"], 0],
  [["cat", "act"], 0],
  [["heard", "hears", "heart"], 2],
  [["deal", "tear", "monk"], 1],
  [["bay", "day", "hay", "jay", "lay", "may", "pay", "ray", "say", "way"], 9],
])("par of %j is %i", (words, par) => {
  expect(analyse(wholeOf(listWordsOf(words))).par).toEqual({ atLeast: par, atMost: par });
});

test("the hardest family of everyday words is solved within a move's budget", () => {
  const { par } = analyse(wholeOf(listWordsOf(matching(4, /^[^ae]a[^ae]e$/))));
  expect(par).toEqual({ atLeast: 12, atMost: 12 });
});

test("ruthless gives a position the same reply whatever was searched before", () => {
  const reply = (length) =>
    costliestFamily(split(wholeOf(listWordsOf(builtInWords("everyday", length))), 4), 300_000);
  const first = reply(5);
  reply(4);
  expect(first.exact).toBe(false);
  expect(reply(5)).toEqual(first);
});
