import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { narrow, split } from "../../../engine/rules/families.ts";
import { Game } from "../../../engine/rules/game.ts";
import { takeHint } from "../../../engine/rules/hints.ts";
import { MODES } from "../../../engine/rules/hosts.ts";
import { latest, missesOf, statusOf } from "../../../engine/rules/record.ts";
import { view } from "../../../engine/rules/view.ts";
import { sampleOf, wordLists } from "../../support/arbitraries.ts";
import {
  builtInListWords,
  builtInWords,
  guessLetter,
  listWordsOf,
  stateOn,
  unwrap,
} from "../../support/engine.ts";
import { randomWords } from "../../support/random-words.ts";

function hinted(state, listWords, budget) {
  const { game, letter } = unwrap(takeHint(state, listWords, budget));
  return { letter, state: { ...state, game } };
}

function followHints(start, listWords) {
  let state = start;
  while (statusOf(state.game) === "playing") {
    const hint = hinted(state, listWords);
    state = guessLetter(hint.state, hint.letter);
  }
  return state.game;
}

/** The most misses that any host at all can force on a player who follows the hints. */
function worstFollowingHints(start, listWords, budgetAt) {
  if (start.position.words.length === 1) return missesOf(start.game);
  const { letter, state } = hinted(start, listWords, budgetAt(start.game.turns.length));
  const made = split(state.position, listWords.lexicon.alphabet.codeOfCharacter(letter));
  const outcomes = made.families.map((family) => {
    // A `normal` host that holds a word of this family chooses it.
    const held = { ...latest(state.game), target: { word: narrow(made, family).words[0] } };
    const game = state.game.turns.length
      ? { ...state.game, turns: state.game.turns.with(-1, held) }
      : { ...state.game, opening: held };
    return worstFollowingHints(guessLetter({ ...state, game }, letter), listWords, budgetAt);
  });
  return Math.max(...outcomes);
}

describe("a player who follows the hints never misses more than par.atMost times", () => {
  const budget = fc.oneof(fc.integer({ min: 0, max: 3000 }), fc.integer({ min: 0, max: 60_000 }));
  const lists = fc.oneof(
    wordLists({ letters: "abcdefghijkl", maxLength: 4, maxWords: 60 }),
    sampleOf(builtInWords("everyday", 3), 90),
    sampleOf(
      builtInWords("everyday", 4).filter((word) => word[1] === "a"),
      90,
    ),
  );

  test("against every host, on tiny budgets that differ from turn to turn", () => {
    fc.assert(
      fc.property(lists, budget, fc.array(budget, { minLength: 1 }), (words, opening, budgets) => {
        const listWords = listWordsOf(words);
        const state = stateOn(listWords, { mode: "normal", lives: null }, { budget: opening });
        const worst = worstFollowingHints(state, listWords, (turn) => budgets[turn % budgets.length]);
        expect(worst).toBeLessThanOrEqual(state.game.opening.par.atMost);
      }),
      { numRuns: 200 },
    );
  });

  test("when the opening's proof is far beyond a hint's budget", () => {
    const listWords = listWordsOf(builtInWords("everyday", 3));
    const state = stateOn(listWords, { mode: "normal", lives: null });
    const withoutBook = { ...state, game: { ...state.game, book: {} } };
    expect(worstFollowingHints(state, listWords, () => 0)).toBe(state.game.opening.par.atMost);
    expect(worstFollowingHints(withoutBook, listWords, () => 0)).toBeGreaterThan(
      state.game.opening.par.atMost,
    );
  });

  test("in an alphabet of more than 32 letters", () => {
    const listWords = listWordsOf(randomWords(150, 3, "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"), "uk");
    const state = stateOn(listWords, { mode: "normal", lives: null });
    expect(worstFollowingHints(state, listWords, () => undefined)).toBeLessThanOrEqual(
      state.game.opening.par.atMost,
    );
  });

  test.each(MODES)("so the default game against %s is won", (mode) => {
    for (const length of [3, 4, 6, 9]) {
      const listWords = builtInListWords("everyday", length);
      const game = followHints(stateOn(listWords, { mode, seed: length }), listWords);
      expect(statusOf(game)).toBe("won");
      expect(missesOf(game)).toBeLessThanOrEqual(game.opening.par.atMost);
    }
  });
});

describe("with an answer that the list lacks", () => {
  const listWords = listWordsOf(["bat", "cat", "cot"]);

  test("par and the first hint are those of the list alone", () => {
    const [plain, set] = [stateOn(listWords), stateOn(listWords, { answer: "zzz" })];
    expect(view(set.game).par).toEqual(view(plain.game).par);
    expect(hinted(set, listWords).letter).toBe(hinted(plain, listWords).letter);
  });

  test("no hint is given once no listed word fits, since it would be a blind guess", () => {
    const state = guessLetter(stateOn(listWords, { answer: "zzz" }), "t");
    expect(takeHint(state, listWords)).toMatchObject({ ok: false, code: "no_hints_left" });
  });
});

test("a review that stops judging wrong words on a huge list still tells the truth", () => {
  const listWords = listWordsOf(randomWords(15_000, 64));
  const game = new Game(stateOn(listWords, { lives: null }, { budget: 0 }).game, listWords);
  for (let word = 0; word < 30; word++) unwrap(game.guess({ word: listWords.lexicon.spelling(word) }));
  game.resign();
  for (const [at, { families, best, par, parAfter }] of unwrap(game.review()).turns.entries()) {
    expect(families.map(({ count }) => count)).toEqual([14_999 - at, 1]);
    expect([best, parAfter.atLeast <= parAfter.atMost, parAfter.atMost <= par.atMost]).toEqual([
      expect.stringMatching(/^[a-z]$/),
      true,
      true,
    ]);
  }
});
