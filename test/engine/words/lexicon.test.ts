import fc from "fast-check";
import { expect, test } from "vitest";
import { redraw } from "../../../engine/rules/pattern.ts";
import { listWordsOf } from "../../support/engine.ts";

const lists = fc
  .tuple(fc.integer({ min: 1, max: 40 }), fc.constantFrom("abz", "aBz", "ab-", "aéz", "a😀z"))
  .chain(([length, characters]) =>
    fc.array(fc.string({ unit: fc.constantFrom(...characters), minLength: length, maxLength: length }), {
      minLength: 1,
      maxLength: 12,
    }),
  );

test("words share a family number just when a letter has the same places, whatever was asked before", () => {
  fc.assert(
    fc.property(lists, fc.array(fc.tuple(fc.constantFrom(..."abez"), fc.nat())), (words, questions) => {
      const { lexicon } = listWordsOf(words);
      const { alphabet } = lexicon;
      expect([...lexicon.everyWord].map((word) => lexicon.spelling(word))).toEqual(words);
      for (const [letter, bits] of questions) {
        const asked = lexicon.everyWord.filter((word) => (bits >> word) & 1);
        const numbers = lexicon.familyNumbers(asked, alphabet.codeOfCharacter(letter));
        const places = [...asked].map((word) =>
          [...alphabet.fold(words[word])].map((cell) => +(cell === letter)).join(""),
        );
        const found = [...asked].map((word) => numbers[word]);
        expect(found.map((number) => number === 0)).toEqual(places.map((each) => !each.includes("1")));
        expect(found.map((number) => found.indexOf(number))).toEqual(
          places.map((each) => places.indexOf(each)),
        );
      }
    }),
    { numRuns: 400 },
  );
});

test("a board shows an accent just when all its words have it, in whatever case, whatever was drawn before", () => {
  const words = fc.uniqueArray(
    fc.tuple(
      fc.array(fc.constantFrom(..."eéÉèE"), { minLength: 3, maxLength: 3 }),
      fc.constantFrom(..."abcdfg"),
    ),
    { minLength: 1, selector: ([, last]) => last },
  );
  fc.assert(
    fc.property(words, fc.array(fc.nat()), (parts, subsets) => {
      const spellings = parts.map(([accents, last]) => `😀${accents.join("")}${last}`);
      const { lexicon } = listWordsOf(spellings);
      for (const bits of subsets) {
        const some = lexicon.everyWord.filter(
          (word) => word === bits % spellings.length || (bits >> word) & 1,
        );
        const agreed = [0, 1, 2].map((place) => {
          const seen = [...new Set([...some].map((word) => parts[word][0][place].toLowerCase()))];
          return seen.length === 1 ? seen[0] : "e";
        });
        expect(redraw("😀____", { lexicon, words: some }, lexicon.alphabet.codeOfCharacter("e"))).toBe(
          `😀${agreed.join("")}_`,
        );
      }
    }),
  );
});
