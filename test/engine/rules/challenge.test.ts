import fc from "fast-check";
import { expect, test } from "vitest";
import { deal, isLessonList, kindOf, roundsOf, withSecrets } from "../../../engine/rules/challenge.ts";
import { compact, expand } from "../../../engine/rules/compact.ts";
import { Game } from "../../../engine/rules/game.ts";
import { entriesIn, withClues, withoutClues, wordsOfEntries } from "../../../engine/rules/hand.ts";
import { MODES } from "../../../engine/rules/hosts.ts";
import { view } from "../../../engine/rules/view.ts";
import { ENGLISH } from "../../../engine/words/alphabet.ts";
import { builtInWords, unwrap } from "../../support/engine.ts";

const ENTRIES = [...builtInWords("easy", 3).slice(0, 30), ...builtInWords("easy", 4).slice(0, 40)].map(
  (word, at) => ({ word, clue: at % 4 ? `clue ${at % 3}` : undefined }),
);
const listOf = (count) => ({ ...ENGLISH, lengths: [{ length: 4, count }] });
const asStored = (value) => JSON.parse(JSON.stringify(value));

function challengeOf({ settings = {}, entries, rematch, ...rules }) {
  return {
    settings,
    list: listOf(1000),
    conceal: false,
    ...rules,
    ...kindOf(settings, ENGLISH.letters, entries, rematch),
  };
}

test.each([
  ["entries", { entries: ENTRIES }, 70, true],
  ["entries", { entries: ENTRIES, settings: { length: 3 }, rounds: 50 }, 30, true],
  ["entries", { entries: ENTRIES, settings: { xray: true }, rounds: null }, null, undefined],
  ["dictionary", {}, null, undefined],
  ["dictionary", { rounds: 3 }, 3, undefined],
  ["word", { settings: { answer: "ox" }, rounds: 3 }, 1, undefined],
  ["rematch", { rematch: {} }, 1, undefined],
  ["rematch", { rematch: {}, rounds: null }, null, undefined],
])("a challenge of the kind %s counts its rounds and hides its words: %#", (kind, given, rounds, hides) => {
  const challenge = challengeOf(given);
  expect([challenge.kind, roundsOf(challenge), withSecrets(challenge, {}).hidesWords]).toEqual([
    kind,
    rounds,
    hides,
  ]);
});

test.each([
  [100, undefined, true],
  [100, null, true],
  [101, undefined, false],
  [500, 5, true],
  [501, 5, false],
])("a list of %i words with rounds %s is a lesson: %s", (count, rounds, isLesson) => {
  expect(isLessonList({ settings: {}, list: listOf(count), rounds })).toBe(isLesson);
});

test("a lesson's game that is stored compact, with no clues, plays as the whole one does", () => {
  const rules = fc.record({
    settings: fc.record({ mode: fc.constantFrom(...MODES), reveal: fc.nat(1), seed: fc.nat() }),
    clues: fc.constantFrom("shown", "on-request", "hidden"),
  });
  const moves = fc.shuffledSubarray([..."aeiobtrscdln?", "ace", "able"], { minLength: 4 });
  const make = (game, move) =>
    move === "?" ? game.clue() : game.guess(move.length > 1 ? { word: move } : { letter: move });
  function check(given, steps) {
    const dealt = deal(challengeOf({ ...given, entries: ENTRIES }), { isRound: true, answers: [] }, "test");
    const { record, hand } = unwrap(dealt);
    const entries = entriesIn(hand, ENTRIES);
    const words = wordsOfEntries(entries, ENGLISH.letters);
    const whole = new Game(record, words);
    let stored = asStored(compact(withoutClues(record)));
    for (const step of steps) {
      const game = new Game(withClues(expand(stored), entries), words);
      expect(make(game, step)).toEqual(make(whole, step));
      stored = asStored(compact(withoutClues(game.record)));
      expect(view(expand(stored))).toEqual(whole.view());
    }
    const { book: _, ...lasting } = asStored(whole.record);
    expect(withClues(expand(stored), entries)).toMatchObject(lasting);
  }
  fc.assert(fc.property(rules, moves, check), { numRuns: 60 });
});
