import { afterEach, expect, test, vi } from "vitest";
import { largest, split } from "../../../engine/rules/families.ts";
import { analyse } from "../../../engine/search/analysis.ts";
import { Budget, MOVE_BUDGET } from "../../../engine/search/budget.ts";
import { costliestFamily } from "../../../engine/search/ruthless.ts";
import { listWordsOf, wholeOf } from "../../support/engine.ts";
import { randomWords } from "../../support/random-words.ts";

afterEach(() => vi.restoreAllMocks());

/** Runs a search, and gives its result with the work that it was charged. */
function metered(search) {
  const spend = vi.spyOn(Budget.prototype, "spend").mockClear();
  const result = search();
  return { result, work: spend.mock.calls.reduce((sum, [work]) => sum + work, 0) };
}

function searchesOf(words) {
  const position = wholeOf(listWordsOf(words));
  const made = split(position, 0);
  const [analysis, reply] = [metered(() => analyse(position)), metered(() => costliestFamily(made))];
  return { position, made, analysis, reply };
}

test.each([
  ["400 random 4-letter strings", randomWords(400, 4)],
  ["3,000 random 3-letter strings", randomWords(3000, 3)],
  ["5,000 random 40-letter strings", randomWords(5000, 40)],
])("%s are searched within the budget, with honest bounds", (_, words) => {
  const { position, made, analysis, reply } = searchesOf(words);
  for (const { work } of [analysis, reply]) {
    expect(work).toBeGreaterThan(words.length);
    // A step is charged before it is known to be too much, so the last one may run over.
    expect(work).toBeLessThan(1.1 * MOVE_BUDGET);
  }
  vi.restoreAllMocks();
  const deeper = analyse(position, undefined, { budget: 4 * MOVE_BUDGET }).par;
  const { atLeast, atMost } = analysis.result.par;
  expect(atLeast).toBeLessThanOrEqual(deeper.atMost);
  expect(atMost).toBeGreaterThanOrEqual(deeper.atLeast);
  expect(atMost).toBeLessThan(26);
  expect(made.families).toContain(reply.result.family);
});

test("150,000 strings are not searched, and get the bound that any strategy meets", () => {
  const { made, analysis, reply } = searchesOf(randomWords(150_000, 7));
  expect([analysis.work, reply.work]).toEqual([0, 0]);
  expect(analysis.result.par).toEqual({ atLeast: 0, atMost: 25 });
  expect(reply.result).toEqual({ family: largest(made), exact: false });
});
