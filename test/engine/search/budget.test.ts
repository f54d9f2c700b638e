import { afterEach, expect, test, vi } from "vitest";
import { split } from "../../../engine/rules/families.ts";
import { analyse } from "../../../engine/search/analysis.ts";
import { Budget, MOVE_BUDGET } from "../../../engine/search/budget.ts";
import { costliestFamily } from "../../../engine/search/ruthless.ts";
import { shelfOf, wholeOf } from "../../support/engine.ts";
import { randomWords } from "../../support/random-words.ts";

afterEach(() => vi.restoreAllMocks());

/** Runs a search, and gives its result with the work that it was charged. */
function metered(search) {
  const attempt = vi.spyOn(Budget.prototype, "attempt");
  const result = search();
  return { result, work: attempt.mock.contexts.at(-1)?.spent ?? 0 };
}

test.each([
  ["400 random 4-letter strings", randomWords(400, 4)],
  ["3,000 random 3-letter strings", randomWords(3000, 3)],
  ["5,000 random 40-letter strings", randomWords(5000, 40)],
  ["150,000 random 7-letter strings", randomWords(150_000, 7)],
])("%s end within the budget, with honest bounds", (_, words) => {
  const position = wholeOf(shelfOf(words));
  const analysis = metered(() => analyse(position));
  const reply = metered(() => costliestFamily(split(position, 0)));
  // A step is charged before it is known to be too much, so the last one may run over.
  expect(Math.max(analysis.work, reply.work)).toBeLessThan(1.1 * MOVE_BUDGET);
  const deeper = analyse(position, undefined, { budget: 4 * MOVE_BUDGET }).par;
  const { atLeast, atMost } = analysis.result.par;
  expect(atLeast).toBeLessThanOrEqual(deeper.atMost);
  expect(atMost).toBeGreaterThanOrEqual(deeper.atLeast);
  expect(atMost).toBeLessThan(26);
  expect(reply.result.family.count).toBeGreaterThan(0);
});
