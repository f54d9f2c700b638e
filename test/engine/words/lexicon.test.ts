import fc from "fast-check";
import { expect, test } from "vitest";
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
