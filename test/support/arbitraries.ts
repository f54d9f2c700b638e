import fc from "fast-check";

/** Distinct words of one length over a few letters, so that they collide and rhyme. */
export function wordLists({ letters = "abcdefgh", maxLength = 5, maxWords = 24 } = {}) {
  return fc
    .tuple(fc.integer({ min: 1, max: maxLength }), fc.integer({ min: 2, max: letters.length }))
    .chain(([length, used]) =>
      fc.uniqueArray(
        fc.string({ unit: fc.constantFrom(...letters.slice(0, used)), minLength: length, maxLength: length }),
        {
          minLength: 1,
          maxLength: maxWords,
          size: "max",
        },
      ),
    );
}

/** Some of these words, in order. */
export function sampleOf(words, most) {
  return fc.subarray(words, {
    minLength: Math.min(2, words.length),
    maxLength: Math.min(most, words.length),
  });
}
