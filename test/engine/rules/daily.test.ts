import { expect, test } from "vitest";
import { composeDaily, dailyLength } from "../../../engine/rules/daily.ts";
import { builtInShelf, tableOn } from "../../support/engine.ts";

test("every day of two years has a puzzle with an exact par worth the effort", () => {
  const shelves = {};
  const patterns = [];
  for (let day = 0; day < 730; day++) {
    const date = new Date(Date.UTC(2026, 11, 1 + day)).toISOString().slice(0, 10);
    const length = dailyLength(date);
    shelves[length] ??= builtInShelf("everyday", length);
    const { pattern, par, lives } = composeDaily(date, shelves[length].lexicon);
    const { opening } = tableOn(shelves[length], { start: { pattern } }).game;
    expect(opening.par).toEqual({ atLeast: par, atMost: par });
    expect(par).toBeGreaterThanOrEqual(3);
    expect(opening.possible).toBeGreaterThanOrEqual(20);
    expect(lives).toBe(par + 2);
    patterns.push(pattern);
  }
  expect(new Set(patterns).size).toBeGreaterThan(365);
});
