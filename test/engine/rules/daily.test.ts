import { expect, test } from "vitest";
import { composeDaily, DAILY_LIST, dailyLength } from "../../../engine/rules/daily.ts";
import { builtInListWords, stateOn } from "../../support/engine.ts";

test("every day of two years has a puzzle with an exact par worth the effort, and few come twice", () => {
  const byLength = {};
  const patterns = [];
  for (let day = 0; day < 730; day++) {
    const date = new Date(Date.UTC(2026, 11, 1 + day)).toISOString().slice(0, 10);
    const length = dailyLength(date);
    byLength[length] ??= builtInListWords(DAILY_LIST, length);
    const { pattern, par, lives } = composeDaily(date, byLength[length].lexicon);
    const { opening } = stateOn(byLength[length], { start: { pattern } }).game;
    expect(opening.par).toEqual({ atLeast: par, atMost: par });
    expect(par).toBeGreaterThanOrEqual(3);
    expect(opening.possible).toBeGreaterThanOrEqual(12);
    expect(lives).toBe(par + 2);
    expect(patterns.slice(-180)).not.toContain(pattern);
    patterns.push(pattern);
  }
  expect(new Set(patterns).size).toBeGreaterThan(680);
});
