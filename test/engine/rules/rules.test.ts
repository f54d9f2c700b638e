import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { MODES } from "../../../engine/rules/hosts.ts";
import { MAX_WRONG_WORDS, play, resign } from "../../../engine/rules/moves.ts";
import { positionOf } from "../../../engine/rules/possible-words.ts";
import { latest } from "../../../engine/rules/record.ts";
import { view } from "../../../engine/rules/view.ts";
import { wordLists } from "../../support/arbitraries.ts";
import { builtInListWords, guessLetter, listWordsOf, stateOn, unwrap } from "../../support/engine.ts";
import * as naive from "../../support/naive.ts";
import { randomWords } from "../../support/random-words.ts";

const targetOf = ({ game }) => latest(game).target.spelling;
const wordsOf = ({ lexicon, words }) => [...words].map((word) => lexicon.spelling(word));

/** Plays the steps, a letter or the nth possible word each, and holds every reply to the naive rules. */
function checkGame(words, settings, steps) {
  let state = stateOn(listWordsOf(words), settings);
  const { mode } = state.game;
  for (const step of steps) {
    const before = view(state.game);
    if (before.status !== "playing") break;
    const possible = naive.possibleWords(words, before);
    const target = targetOf(state);
    if (before.guessed.includes(step)) continue;

    let left;
    if (typeof step === "number") {
      const word = possible[step % possible.length];
      state = unwrap(play(state, { word }));
      expect(naive.outcomesOfWord(mode, possible, target, word)).toContain(state.hit);
      left = state.hit ? [word] : possible.filter((each) => each !== word);
    } else {
      state = guessLetter(state, step);
      const families = naive.familiesOf(possible, before.guessed, step);
      const family = families.find(({ pattern }) => pattern === view(state.game).pattern);
      expect(state.hit).toBe(family.hit);
      if (mode === "sly") expect(families).toContain(family);
      else if (mode !== "ruthless") expect(family).toBe(naive.chosenFamily(mode, families, target));
      else if (before.livesLeft === 1 && families.some(({ hit }) => !hit)) expect(family.hit).toBe(false);
      else {
        const cost = +!family.hit + naive.perfectMisses(family.words);
        expect(cost).toBe(naive.missesAfter(possible, step));
      }
      left = family.words;
    }

    const after = view(state.game);
    expect(wordsOf(state.position)).toEqual(left);
    expect(wordsOf(positionOf(state.game, state.position.lexicon))).toEqual(left);
    expect(left).toContain(targetOf(state));
    if (left.includes(target)) expect(targetOf(state)).toBe(target);
    expect(after.livesLeft).toBe(before.lives === null ? null : before.livesLeft - +!state.hit);
    expect(after.status).toBe(
      !after.pattern.includes("_") ? "won" : after.livesLeft === 0 ? "lost" : "playing",
    );
  }
  const end = view(resign(state.game));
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
  const listWords = listWordsOf(words);
  const seeds = Array.from({ length: 4000 }, (_, seed) => seed);

  test("the first target is uniform", () => {
    expectUniform(
      seeds.map((seed) => targetOf(stateOn(listWords, { seed }))),
      words,
    );
  });

  test("evil switches uniformly, whatever it held", () => {
    const switches = seeds
      .map((seed) => stateOn(listWords, { mode: "evil", seed }))
      .filter((state) => targetOf(state).includes("b"))
      .map((state) => `${targetOf(state)} ${targetOf(guessLetter(state, "b"))}`);
    const pairs = words.slice(0, 3).flatMap((held) => words.slice(3).map((next) => `${held} ${next}`));
    expectUniform(switches, pairs);
  });

  test("sly draws a family by its size squared", () => {
    const patterns = seeds.map(
      (seed) => view(guessLetter(stateOn(listWords, { mode: "sly", seed }), "b").game).pattern,
    );
    // Three words against four make 9 in 25.
    expect(patterns.filter((pattern) => pattern === "b__").length / seeds.length).toBeCloseTo(9 / 25, 1.5);
  });

  test("sly draws a whole word against the rest in the same way", () => {
    const three = listWordsOf(words.slice(0, 3));
    const hits = seeds.filter(
      (seed) => unwrap(play(stateOn(three, { mode: "sly", seed }), { word: "bed" })).hit,
    );
    expect(hits.length / seeds.length).toBeCloseTo(1 / 5, 1.5);
  });

  test("reveal shows that many of the first target's letters, wherever they stand, and never all", () => {
    fc.assert(
      fc.property(wordLists(), fc.integer({ min: 0, max: 3 }), fc.integer(), (words, reveal, seed) => {
        const state = stateOn(listWordsOf(words), { reveal, seed });
        const seen = view(state.game);
        expect(seen.guessed).toHaveLength(Math.min(reveal, new Set(targetOf(state)).size - 1));
        expect([seen.pattern, seen.misses]).toEqual([naive.patternOf(targetOf(state), seen.guessed), 0]);
        expect(wordsOf(state.position)).toEqual(naive.possibleWords(words, seen));
      }),
    );
  });

  test("reveal passes over a letter that would leave next to no words", () => {
    const common = builtInListWords("common", 6);
    const openings = seeds
      .slice(0, 40)
      .map((seed) => stateOn(common, { reveal: 1, seed, answer: "quartz" }, { budget: 0 }).game.opening);
    expect(Math.min(...openings.map(({ possible }) => possible))).toBeGreaterThanOrEqual(20);
    expect(new Set(openings.map(({ pattern }) => pattern)).size).toBeGreaterThan(1);
  });

  test("mystery draws each host evenly", () => {
    expectUniform(
      seeds.map((seed) => stateOn(listWords, { mode: "mystery", seed }).game.mode),
      ["normal", "hurtful", "helpful", "evil", "ruthless", "sly"],
    );
  });
});

describe("ruthless", () => {
  test("takes the last life where the largest family would give a hit", () => {
    const listWords = listWordsOf(["deal", "tear", "monk"]);
    expect(guessLetter(stateOn(listWords, { mode: "hurtful", lives: 1 }), "e").hit).toBe(true);
    expect(view(guessLetter(stateOn(listWords, { mode: "ruthless", lives: 1 }), "e").game).status).toBe(
      "lost",
    );
  });

  test("prefers a small rhyme to a large, easy family", () => {
    const easy = ["abc", "acb", "bac", "bca", "cab", "cba"];
    const state = stateOn(listWordsOf([...easy, "dye", "eye", "lye", "rye", "tye"]), { mode: "ruthless" });
    expect(view(guessLetter(state, "y").game).pattern).toBe("_y_");
  });
});

test.each([
  [MAX_WRONG_WORDS, builtInListWords("everyday", 4)],
  [100, listWordsOf(randomWords(16_000, 64))],
])("a game refuses wrong words past %i, and still takes letters", (most, listWords) => {
  let state = stateOn(listWords, { lives: null }, { budget: 0 });
  for (let word = 0; word < most; word++)
    state = unwrap(play(state, { word: listWords.lexicon.spelling(word) }));
  expect(play(state, { word: listWords.lexicon.spelling(most) })).toMatchObject({
    code: "too_many_words_guessed",
  });
  expect(play(state, { letter: "e" }).ok).toBe(true);
});
