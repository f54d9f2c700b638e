import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MAX_WRONG_WORDS, play, resign } from "../../../engine/rules/moves.ts";
import { positionOf } from "../../../engine/rules/position.ts";
import { latest } from "../../../engine/rules/record.ts";
import { HOST_MODES, MODES } from "../../../engine/rules/types.ts";
import { view } from "../../../engine/rules/view.ts";
import { wordLists } from "../../support/arbitraries.ts";
import { builtInShelf, guessLetter, shelfOf, tableOn, unwrap } from "../../support/engine.ts";
import * as naive from "../../support/naive.ts";
import { randomWords } from "../../support/random-words.ts";

const targetOf = ({ game }) => latest(game).target.spelling;
const wordsOf = ({ lexicon, words }) => [...words].map((word) => lexicon.spelling(word));

/** Plays the steps, a letter or the nth possible word each, and holds every reply to the naive rules. */
function checkGame(words, settings, steps) {
  let table = tableOn(shelfOf(words), settings);
  const { mode } = table.game;
  for (const step of steps) {
    const before = view(table.game);
    if (before.status !== "playing") break;
    const possible = naive.possibleWords(words, before);
    const target = targetOf(table);
    if (before.guessed.includes(step)) continue;

    let left;
    if (typeof step === "number") {
      const word = possible[step % possible.length];
      table = unwrap(play(table, { word }));
      expect(table.hit).toBe(naive.acceptsWord(mode, possible, target, word));
      left = table.hit ? [word] : possible.filter((each) => each !== word);
    } else {
      table = guessLetter(table, step);
      const families = naive.familiesOf(possible, before.guessed, step);
      const family = families.find(({ pattern }) => pattern === view(table.game).pattern);
      expect(table.hit).toBe(family.hit);
      if (mode !== "ruthless") expect(family).toBe(naive.chosenFamily(mode, families, target));
      else if (before.livesLeft === 1 && families.some(({ hit }) => !hit)) expect(family.hit).toBe(false);
      else {
        const cost = +!family.hit + naive.perfectMisses(family.words);
        expect(cost).toBe(naive.missesAfter(possible, step));
      }
      left = family.words;
    }

    const after = view(table.game);
    expect(wordsOf(table.position)).toEqual(left);
    expect(wordsOf(positionOf(table.game, table.position.lexicon))).toEqual(left);
    expect(left).toContain(targetOf(table));
    if (left.includes(target)) expect(targetOf(table)).toBe(target);
    expect(after.livesLeft).toBe(before.lives === null ? null : before.livesLeft - +!table.hit);
    expect(after.status).toBe(
      !after.pattern.includes("_") ? "won" : after.livesLeft === 0 ? "lost" : "playing",
    );
  }
  const end = view(resign(table.game));
  expect(naive.possibleWords(words, end)).toContain(end.answer);
}

const steps = fc.array(fc.oneof({ weight: 5, arbitrary: fc.constantFrom(..."abcdefghz") }, fc.nat(50)), {
  maxLength: 14,
  size: "max",
});
const lives = fc.option(fc.integer({ min: 1, max: 6 }));

describe.each(MODES)("%s agrees with the naive rules", (mode) => {
  test("on words", () => {
    fc.assert(
      fc.property(wordLists({ maxWords: 16 }), lives, fc.integer(), steps, (words, lives, seed, steps) =>
        checkGame(words, { mode, lives, seed }, steps),
      ),
      { numRuns: 150 },
    );
  });

  test("on phrases too long for a bit mask", () => {
    const stretch = (word, at) => `${word[0]}${at % 3 ? " " : "-"}${"ab ".repeat(15)}${word}`;
    fc.assert(
      fc.property(wordLists({ maxWords: 14 }), lives, fc.integer(), steps, (words, lives, seed, steps) =>
        checkGame(words.map(stretch), { mode, lives, seed }, steps),
      ),
      { numRuns: 40 },
    );
  });
});

/** Fails when some outcome's count is more than 4.5 standard deviations from an even share. */
function expectUniform(outcomes, choices) {
  const share = 1 / choices.length;
  const deviation = Math.sqrt(outcomes.length * share * (1 - share));
  expect([...new Set(outcomes)].sort()).toEqual([...choices].sort());
  for (const choice of choices) {
    const count = outcomes.filter((outcome) => outcome === choice).length;
    expect(Math.abs(count - outcomes.length * share)).toBeLessThan(4.5 * deviation);
  }
}

describe("draws", () => {
  const words = ["bad", "bed", "bid", "cot", "cut", "dog", "fun"];
  const shelf = shelfOf(words);
  const seeds = Array.from({ length: 4000 }, (_, seed) => seed);

  test("the first target is uniform", () => {
    expectUniform(
      seeds.map((seed) => targetOf(tableOn(shelf, { seed }))),
      words,
    );
  });

  test("evil switches uniformly, whatever it held", () => {
    const switches = seeds
      .map((seed) => tableOn(shelf, { mode: "evil", seed }))
      .filter((table) => targetOf(table).includes("b"))
      .map((table) => `${targetOf(table)} ${targetOf(guessLetter(table, "b"))}`);
    const pairs = words.slice(0, 3).flatMap((held) => words.slice(3).map((next) => `${held} ${next}`));
    expectUniform(switches, pairs);
  });

  test("mystery draws each of the five modes evenly", () => {
    expectUniform(
      seeds.map((seed) => tableOn(shelf, { mode: "mystery", seed }).game.mode),
      HOST_MODES,
    );
  });
});

describe("ruthless", () => {
  test("takes the last life where the largest family would give a hit", () => {
    const shelf = shelfOf(["deal", "tear", "monk"]);
    expect(guessLetter(tableOn(shelf, { mode: "hurtful", lives: 1 }), "e").hit).toBe(true);
    expect(view(guessLetter(tableOn(shelf, { mode: "ruthless", lives: 1 }), "e").game).status).toBe("lost");
  });

  test("prefers a small rhyme to a large, easy family", () => {
    const easy = ["abc", "acb", "bac", "bca", "cab", "cba"];
    const table = tableOn(shelfOf([...easy, "dye", "eye", "lye", "rye", "tye"]), { mode: "ruthless" });
    expect(view(guessLetter(table, "y").game).pattern).toBe("_y_");
  });
});

test.each([
  [MAX_WRONG_WORDS, builtInShelf("everyday", 4)],
  [100, shelfOf(randomWords(16_000, 64))],
])("a game refuses wrong words past %i, and still takes letters", (most, shelf) => {
  let table = tableOn(shelf, { lives: null }, { budget: 0 });
  for (let word = 0; word < most; word++) table = unwrap(play(table, { word: shelf.lexicon.spelling(word) }));
  expect(play(table, { word: shelf.lexicon.spelling(most) })).toMatchObject({
    code: "too_many_words_guessed",
  });
  expect(play(table, { letter: "e" }).ok).toBe(true);
});
