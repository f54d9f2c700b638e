import fc from "fast-check";
import { expect, test } from "vitest";
import { HOST_MODES } from "../../../engine/rules/hosts.ts";
import { play, resign } from "../../../engine/rules/moves.ts";
import { positionOf } from "../../../engine/rules/possible-words.ts";
import { review } from "../../../engine/rules/review.ts";
import { solveBoard } from "../../../engine/rules/solve.ts";
import { spellings } from "../../../engine/words/lexicon.ts";
import { guessLetter, listWordsOf, stateOn, unwrap } from "../../support/engine.ts";

const open = (words, lang, settings) => stateOn(listWordsOf(words, lang), { lives: null, ...settings });
const guess = (state, word) => unwrap(play(state, { word }));
const leftIn = ({ position }) => spellings(position, 0, 100);

test.each([
  ["he", "שָׁלוֹם", "שלום"],
  ["he", "שלום", "שָׁלוֹם"],
  ["he", "בֵּית־סֵפֶר", "בית ספר"],
  ["he", "ג׳ירפה", "ג'ירפה"],
  ["yi", "װאַסער", "וואסער"],
  ["ar", "كِتَـاب", "كتاب"],
  ["ru", "за\u0301мок", "замок"],
  ["yo", "ẹ\u0301ja", "eja"],
  ["hi", "ज़मीन", "जमीन"],
  ["hi", "चाँद", "चांद"],
  ["fa", "گل\u200cها", "گل ها"],
  ["fa", "گل\u200cها", "گلها"],
  ["fa", "سال ۱۴", "سال 14"],
  ["ja", "コーヒー", "こ-ひ-"],
  ["hy", "արև", "արեւ"],
  ["en", "north–south", "north-south"],
  ["en", "wait — what", "wait-what"],
  ["en", "“Hi”, she said…", '"hi", she said...'],
  ["en", "Hello, world!", "hello world"],
  ["en", "don’t", "dont"],
  ["en", "H₂O", "h2o"],
  ["en", "Hawaiʻi", "hawai'i"],
  ["en", "Encyclopædia", "encyclopaedia"],
  ["en", "Œuvre", "oeuvre"],
  ["es", "¿Qué tal?", "que tal"],
  ["fr", "« Ça va ? »", "ca va"],
  ["fr", "cœur", "coeur"],
  ["fr", "coeur", "cœur"],
  ["de", "Straße", "STRASSE"],
  ["de", "Grüß Gott!", "gruess gott"],
  ["de", "Maßstab", "massstab"],
  ["de", "Schlossstraße", "schlossstrasse"],
  ["de", "Fussball-Straße", "fussball strasse"],
  ["de", "Grösse", "Größe"],
  ["da", "blåbærgrød", "blaabaergroed"],
  ["is", "Þór", "thór"],
])("in %s, %s may be typed %s", (lang, word, typed) => {
  const won = guess(open([word], lang), typed);
  expect(won).toMatchObject({ hit: true, repeated: false });
  for (const again of [typed, word]) expect(guess(won, again)).toMatchObject({ hit: true, repeated: true });
});

test.each([
  ["en", "pot", "poet", "it has 4 characters and the board has 3"],
  ["en", "ice cream", "icecream", "it has 8 characters and the board has 9"],
  ["en", "nowhere", "no where", "it has 8 characters and the board has 7"],
  ["en", "Apollo 13", "apollo 12", 'place 9 shows "3"'],
  ["fi", "tuli", "tuuli", "it has 5 characters and the board has 4"],
  ["hi", "किताब", "किताबें", 'place 3 shows "_"'],
  ["hi", "किताब", "कितुब", 'place 2 shows "◌ा"'],
  ["hi", "किताब", "काम", "it has 2 characters and the board has 3"],
])("in %s, the board of %s refuses %s for free", (lang, word, typed, reason) => {
  expect(play(open([word], lang), { word: typed })).toMatchObject({
    code: "word_does_not_fit",
    cause: { reason },
  });
});

test("a loose guess must fit the letters on the board", () => {
  const state = guessLetter(open(["Straße"], "de"), "ß");
  expect(play(state, { word: "sstraxe" }).code).toBe("word_does_not_fit");
  expect(guess(state, "strasse").hit).toBe(true);
});

test("two letters name only the letter that they stand for", () => {
  const missed = guess(open(["bar"], "de"), "baer");
  expect([missed.hit, leftIn(missed)]).toEqual([false, ["bar"]]);
  expect(guess(missed, "bar")).toMatchObject({ hit: true, repeated: false });
});

test("a wrong guess rules out all that it names, here, in a review and for the solver", () => {
  const words = listWordsOf(["maßstab", "masßtab", "fenster"], "de");
  const missed = guess(stateOn(words, { mode: "hurtful" }), "massstab");
  expect([missed.hit, leftIn(missed)]).toEqual([false, ["fenster"]]);
  expect(guess(missed, "Maßstab")).toMatchObject({ hit: false, repeated: true });
  const { turns } = unwrap(review(guess(missed, "fenster").game, words));
  expect(turns[1].families).toMatchObject([{ hit: true, count: 1 }]);
  const solved = solveBoard(words, { pattern: "_______", wrong: [] }, { wrongWords: ["massstab"] });
  expect(unwrap(solved).words).toEqual(["fenster"]);
});

test.each(HOST_MODES)("%s gives in when a guess names every word that is left", (mode) => {
  expect(guess(open(["maßstab", "masßtab"], "de", { mode }), "massstab").hit).toBe(true);
});

test("a guess is no repeat while it names a possible word", () => {
  const missed = guess(open(["maßstab"], "de"), "masßtab");
  expect(guess(missed, "massstab")).toMatchObject({ hit: true, repeated: false });
});

test("every host answers a loose guess as it does the exact one, and the record replays", () => {
  const word = fc.string({ unit: fc.constantFrom(..."ßübn"), minLength: 3, maxLength: 3 });
  const list = fc.uniqueArray(word, { minLength: 1, maxLength: 12 });
  const loosely = (exact) => exact.replaceAll("ß", "ss").replaceAll("ü", "ue");
  const shaped = (letters) => `¡${letters[0]}–${letters.slice(1)}!`;
  const guesses = fc.array(fc.oneof(word, fc.constantFrom(..."ßubn")), { maxLength: 8 });
  const outcome = (played) =>
    played.ok
      ? [
          played.value.hit,
          played.value.repeated,
          leftIn(played.value),
          played.value.game.turns.at(-1)?.target,
        ]
      : played.code;
  fc.assert(
    fc.property(list, guesses, fc.constantFrom(...HOST_MODES), fc.nat(), (listed, moves, mode, seed) => {
      const words = listWordsOf(listed.map(shaped), "de");
      let exact = stateOn(words, { mode, seed, lives: null });
      let loose = exact;
      for (const move of moves) {
        const [a, b] =
          move.length === 1
            ? [play(exact, { letter: move }), play(loose, { letter: move })]
            : [
                play(exact, { word: shaped(move) }),
                play(loose, { word: loosely(`${move[0]}-${move.slice(1)}`) }),
              ];
        expect(outcome(b)).toEqual(outcome(a));
        if (a.ok) [exact, loose] = [a.value, b.value];
        expect(positionOf(loose.game, words.lexicon).words).toEqual(loose.position.words);
      }
      const [told, toldLoosely] = [exact, loose].map(({ game }) =>
        unwrap(review(resign(game), words)).turns.map(({ guess, ...turn }) => turn),
      );
      expect(toldLoosely).toEqual(told);
    }),
    { numRuns: 100 },
  );
});
