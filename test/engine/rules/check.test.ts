import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HOST_MODES } from "../../../engine/rules/hosts.ts";
import { createEngine } from "../../../package/index.ts";
import { wordLists } from "../../support/arbitraries.ts";
import * as naive from "../../support/naive.ts";
import { randomWords } from "../../support/random-words.ts";

const RULED = ["hurtful", "helpful", "evil"];
const TIES = ["fewest-letters", "alphabetical"];
const turnsOf = (text) =>
  text.split(", ").map((turn) => ({ guess: turn.split(" ")[0], pattern: turn.slice(turn.indexOf(" ") + 1) }));

/** The boards that a rule allows. `_` sorts before the lower-case letters. */
function allowedBoards(families, mode, ties) {
  const those = (kept) => (kept.length > 0 ? kept : families);
  const boards = (some) => some.map(({ pattern }) => pattern);
  if (mode === undefined) return boards(families);
  if (mode === "evil") return boards(those(families.filter(({ hit }) => !hit)));
  const pool = those(families.filter(({ hit }) => hit || mode === "hurtful"));
  const largest = boards(pool.filter(({ words }) => words.length === pool[0].words.length));
  return (
    { "fewest-letters": largest.slice(0, 1), alphabetical: largest.toSorted().slice(0, 1) }[ties] ?? largest
  );
}

test("every verdict, count and family is the naive referee's, whatever a host answers", () => {
  const steps = fc.uniqueArray(fc.record({ guess: fc.constantFrom(..."abcdez"), pick: fc.nat(40) }), {
    selector: ({ guess }) => guess,
    minLength: 1,
  });
  const verdicts = new Set();
  fc.assert(
    fc.property(
      wordLists({ letters: "abcde" }),
      fc.constantFrom(undefined, ...RULED),
      fc.constantFrom(undefined, "any", ...TIES),
      steps,
      (words, mode, ties, steps) => {
        const [turns, wanted, guessed] = [[], [], []];
        let [left, board, misses] = [words, "_".repeat(words[0].length), 0];
        for (const { guess, pick } of steps) {
          if (!board.includes("_")) break;
          const families = naive.familiesOf(left, guessed, guess);
          // Mostly a true answer, and otherwise the letter in any of the blanks.
          const anyhow = [...board]
            .map((cell, place) => (cell === "_" && (pick >> place) & 1 ? guess : cell))
            .join("");
          board =
            pick < 32 || left.length === 0 ? (families[pick % families.length]?.pattern ?? board) : anyhow;
          turns.push({ guess, pattern: board });
          guessed.push(guess);
          if (left.length === 0) continue;
          left = left.filter((word) => naive.patternOf(word, guessed) === board);
          const allowed = allowedBoards(families, mode, ties);
          const verdict = left.length === 0 ? "lie" : allowed.includes(board) ? "ok" : "wrong_family";
          misses += +(verdict !== "lie" && !board.includes(guess));
          verdicts.add(verdict);
          wanted.push({
            guess,
            verdict,
            possible: left.length,
            expected: verdict === "wrong_family" ? allowed.toSorted() : undefined,
            familyCount: families.length,
            families: families
              .map(({ pattern, words }) => `${pattern} ${words.length} ${pattern === board}`)
              .sort(),
          });
        }
        const checked = createEngine({ words }).check({ turns, mode, ties });
        const plain = checked.turns.map((turn) => ({
          ...turn,
          expected: turn.expected?.toSorted(),
          families: turn.families.map(({ pattern, count, chosen }) => `${pattern} ${count} ${chosen}`).sort(),
        }));
        expect(plain).toEqual(wanted);
        expect(checked).toMatchObject({ ok: wanted.every(({ verdict }) => verdict === "ok"), misses });
      },
    ),
    { numRuns: 400 },
  );
  expect(verdicts.size).toBe(3);
});

test("a real game is always ok, for each host and tie rule, with whole words and letters shown", () => {
  const steps = fc.array(fc.oneof({ arbitrary: fc.constantFrom(..."abcdez"), weight: 4 }, fc.nat(30)), {
    maxLength: 10,
    size: "max",
  });
  fc.assert(
    fc.property(
      wordLists({ letters: "abcde" }),
      fc.constantFrom(...HOST_MODES),
      fc.constantFrom(...TIES),
      fc.nat(1),
      steps,
      (words, mode, ties, reveal, steps) => {
        const engine = createEngine({ words });
        const game = engine.createGame({ mode, ties, reveal, lives: null, seed: steps.length });
        const start = { pattern: game.view().pattern };
        for (const step of steps) {
          const possible = naive.possibleWords(words, game.view());
          const guess = typeof step === "number" ? possible[step % possible.length] : step;
          if (game.view().status === "playing")
            game.guess(guess.length === 1 ? { letter: guess } : { word: guess });
        }
        game.resign();
        const review = game.review();
        const turns = review.turns.map(({ guess, pattern }) => ({ guess, pattern }));
        const checked = engine.check({ start, turns, ties, mode: RULED.find((each) => each === mode) });
        expect(checked).toMatchObject({ ok: true, misses: review.misses, par: game.view().par });
        const seen = ({ possible, families }) => ({ possible, families });
        expect(checked.turns.map(seen)).toEqual(review.turns.map(seen));
      },
    ),
    { numRuns: 400 },
  );
});

test.each([
  [undefined, "e___"],
  ["fewest-letters", "e___"],
  ["alphabetical", "__ee"],
])("with ties %s, both hosts, the x-ray and the referee agree on %s", (ties, pattern) => {
  const engine = createEngine({ words: ["xxee", "exxx"] });
  for (const mode of ["hurtful", "helpful"]) {
    const game = engine.createGame({ mode: "normal", ties, xray: true });
    expect(game.xray({ letter: "e", mode }).families[0]).toMatchObject({ pattern, chosen: true });
    expect(game.guess({ letter: "e", mode }).pattern).toBe(pattern);
    const isOk = (board) => engine.check({ turns: turnsOf(`e ${board}`), mode, ties }).ok;
    expect(["e___", "__ee"].filter(isOk)).toEqual(ties ? [pattern] : ["e___", "__ee"]);
  }
});

test.each([
  ["cat ___", "hurtful", ["ok"]],
  ["cat cat", "hurtful", ["wrong_family"]],
  ["cat ___", "helpful", ["wrong_family"]],
  ["cut cut", undefined, ["lie"]],
  ["cat ___, dog ___", undefined, ["ok", "lie"]],
  ["a ___, cat cat", undefined, ["ok", "lie"]],
  ["horse ___, cat ___, DOG Dog", "evil", ["ok", "ok", "ok"]],
])("whole words: %j under %s is %j", (text, mode, verdicts) => {
  const engine = createEngine({ words: ["cat", "dog"] });
  const { turns } = engine.check({ turns: turnsOf(text), mode });
  expect(engine.solve({ pattern: "___" }).words).toEqual(["cat", "dog"]);
  expect(turns.map(({ verdict }) => verdict)).toEqual(verdicts);
});

test("a phrase's shape comes from the first board, and accents need not be shown", () => {
  const engine = createEngine({ words: ["el niño", "el café", "la-niña", "caminar"], lang: "es" });
  const { ok, turns } = engine.check({ turns: turnsOf("L _l ____, É el ___e, ñ el ___é") });
  expect([ok, turns.map(({ possible }) => possible)]).toEqual([true, [2, 1, 1]]);
});

test("a family too small to be listed is still judged, and long boards are too", () => {
  const words = randomWords(3000, 20, "ab");
  const pattern = naive.familiesOf(words, [], "a").at(-1).pattern;
  const [turn] = createEngine({ words }).check({
    turns: [{ guess: "a", pattern }],
    mode: "hurtful",
    ties: "alphabetical",
  }).turns;
  expect(turn).toMatchObject({
    verdict: "wrong_family",
    possible: 1,
    familyCount: 3000,
    expected: [words.map((word) => naive.patternOf(word, "a")).sort()[0]],
  });
  expect([turn.families.length, turn.families.at(-1)]).toMatchObject([501, { pattern, chosen: true }]);
});

test.each([
  ["e _e__, a _e_", "invalid_field", "pattern", 'the board "_e_" has length 3, not 4'],
  ["beat beat, z beat", "invalid_field", "guess", '"z" comes after the end, since the board "beat" is full'],
  ["e _e__, E _e__", "invalid_field", "guess", '"e" was already guessed in turn 1'],
  ["e _e__, a _a__", "contradictory_board", "pattern", 'changes the "e" in place 2'],
  ["e _e__, a ____", "contradictory_board", "pattern", 'changes the "e" in place 2'],
  ["e _e__, a _eat", "contradictory_board", "pattern", 'newly shows "t" in place 4'],
  ["e ____, a _ea_", "contradictory_board", "pattern", 'newly shows "e" in place 2'],
  ["e _e__, beat _eat", "contradictory_board", "pattern", 'newly shows "a" in place 3'],
  ["e _e__, 7 _e__", "invalid_letter", "guess", '"7"'],
  ["e _e__, b_at _e__", "invalid_word", "guess", '"b_at"'],
])("%j is refused with its turn", (text, code, part, cause) => {
  const problem = {
    code,
    field: `turns.1.${part}`,
    values: { turn: 2 },
    detail: expect.stringMatching(RegExp(`^Turn 2: .*${cause}`)),
  };
  expect(() => createEngine({ words: ["beat"] }).check({ turns: turnsOf(text) })).toThrow(
    expect.objectContaining({
      problem: expect.objectContaining({ ...problem, values: expect.objectContaining(problem.values) }),
    }),
  );
});

test.each([
  [{ turns: [] }, 'Give "length"'],
  [{ length: 4, turns: turnsOf("e _e_") }, "Turn 1: the board"],
  [{ turns: turnsOf("e _e_") }, "no words of length 3"],
  [{ turns: turnsOf("e -e--") }, 'fits the opening board "-_--"'],
  [{ length: 5, start: { pattern: "b___" }, turns: [] }, '"start" has 4'],
  [{ start: { pattern: "b___" }, turns: turnsOf("b b___") }, "already guessed before the start"],
])("%j is refused", (question, cause) => {
  expect(() => createEngine({ words: ["beat"] }).check(question)).toThrow(cause);
});

describe("solve", () => {
  test("its families are the naive ones, in the tie rule's order", () => {
    fc.assert(
      fc.property(wordLists(), fc.constantFrom(undefined, ..."abz"), (words, letter) => {
        const solved = createEngine({ words }).solve({ pattern: "_".repeat(words[0].length), letter });
        const families = naive.familiesOf(words, [], letter ?? solved.letter);
        expect(solved.families).toMatchObject(
          families.map(({ pattern, words, hit }, rank) => ({
            pattern,
            count: words.length,
            hit,
            chosen: rank === 0,
          })),
        );
      }),
    );
  });

  test.each([4, 7, 10])("hurtfulMisses is what its letters cost against hurtful, at length %i", (length) => {
    const engine = createEngine({ list: "easy" });
    const game = engine.createGame({ length, lives: null });
    for (let seen = game.view(); seen.status === "playing"; ) {
      seen = game.guess({ letter: engine.solve({ pattern: seen.pattern, wrong: seen.wrong }).letter });
    }
    expect(engine.solve({ pattern: "_".repeat(length), playOut: true }).hurtfulMisses).toBe(
      game.view().misses,
    );
  });
});
