import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { narrow, split } from "../../../engine/rules/families.ts";
import { takeHint } from "../../../engine/rules/hints.ts";
import { latest, missesOf, statusOf } from "../../../engine/rules/record.ts";
import { MODES } from "../../../engine/rules/types.ts";
import { view } from "../../../engine/rules/view.ts";
import { sampleOf, wordLists } from "../../support/arbitraries.ts";
import { builtInShelf, builtInWords, guessLetter, shelfOf, tableOn, unwrap } from "../../support/engine.ts";
import { randomWords } from "../../support/random-words.ts";

function hinted(table, shelf, budget) {
  const { game, letter } = unwrap(takeHint(table, shelf, budget));
  return { letter, table: { ...table, game } };
}

function followHints(start, shelf) {
  let table = start;
  while (statusOf(table.game) === "playing") {
    const hint = hinted(table, shelf);
    table = guessLetter(hint.table, hint.letter);
  }
  return table.game;
}

/** The most misses that any host at all can force on a player who follows the hints. */
function worstFollowingHints(start, shelf, budgetAt) {
  if (start.position.words.length === 1) return missesOf(start.game);
  const { letter, table } = hinted(start, shelf, budgetAt(start.game.turns.length));
  const made = split(table.position, shelf.lexicon.alphabet.codeOfCharacter(letter));
  const outcomes = made.families.map((family) => {
    // A `normal` host that holds a word of this family chooses it.
    const held = { ...latest(table.game), target: { word: narrow(made, family).words[0] } };
    const game = table.game.turns.length
      ? { ...table.game, turns: table.game.turns.with(-1, held) }
      : { ...table.game, opening: held };
    return worstFollowingHints(guessLetter({ ...table, game }, letter), shelf, budgetAt);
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
        const shelf = shelfOf(words);
        const table = tableOn(shelf, { mode: "normal", lives: null }, { budget: opening });
        const worst = worstFollowingHints(table, shelf, (turn) => budgets[turn % budgets.length]);
        expect(worst).toBeLessThanOrEqual(table.game.opening.par.atMost);
      }),
      { numRuns: 200 },
    );
  });

  test("when the opening's proof is far beyond a hint's budget", () => {
    const shelf = shelfOf(builtInWords("everyday", 3));
    const table = tableOn(shelf, { mode: "normal", lives: null });
    const withoutBook = { ...table, game: { ...table.game, book: {} } };
    expect(worstFollowingHints(table, shelf, () => 0)).toBe(table.game.opening.par.atMost);
    expect(worstFollowingHints(withoutBook, shelf, () => 0)).toBeGreaterThan(table.game.opening.par.atMost);
  });

  test("in an alphabet of more than 32 letters", () => {
    const shelf = shelfOf(randomWords(150, 3, "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя"), "uk");
    const table = tableOn(shelf, { mode: "normal", lives: null });
    expect(worstFollowingHints(table, shelf, () => undefined)).toBeLessThanOrEqual(
      table.game.opening.par.atMost,
    );
  });

  test.each(MODES)("so the default game against %s is won", (mode) => {
    for (const length of [3, 4, 6, 9]) {
      const shelf = builtInShelf("everyday", length);
      const game = followHints(tableOn(shelf, { mode, seed: length }), shelf);
      expect(statusOf(game)).toBe("won");
      expect(missesOf(game)).toBeLessThanOrEqual(game.opening.par.atMost);
    }
  });
});

describe("with an answer that the list lacks", () => {
  const shelf = shelfOf(["bat", "cat", "cot"]);

  test("par and the first hint are those of the list alone", () => {
    const [plain, set] = [tableOn(shelf), tableOn(shelf, { answer: "zzz" })];
    expect(view(set.game).par).toEqual(view(plain.game).par);
    expect(hinted(set, shelf).letter).toBe(hinted(plain, shelf).letter);
  });

  test("hints fall back on letter frequency, whatever the answer is", () => {
    const hints = ["zzz", "qqx"].map(
      (answer) => hinted(guessLetter(tableOn(shelf, { answer }), "t"), shelf).letter,
    );
    expect(hints).toEqual(["e", "e"]);
    expect(statusOf(followHints(tableOn(shelf, { answer: "zzz", lives: null }), shelf))).toBe("won");
  });
});
