import { readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseGames } from "../../site/storage/known-games.ts";
import { parseOwned } from "../../site/storage/owned.ts";
import { parseSettings } from "../../site/storage/settings.ts";
import {
  addResult,
  bestDailyStreak,
  dailyStreak,
  merge,
  parseStatistics,
  readExport,
} from "../../site/storage/statistics.ts";

const frozen = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/browser/${name}-1.json`, import.meta.url), "utf8"));

/** A value in which any part may have turned to rubbish. */
function spoiled(value) {
  if (typeof value !== "object" || value === null) return fc.oneof(fc.constant(value), fc.jsonValue());
  const parts = Object.entries(value).map(([key, part]) => [key, fc.oneof(spoiled(part), fc.jsonValue())]);
  return Array.isArray(value)
    ? fc.tuple(...parts.map(([, part]) => part))
    : fc.record(Object.fromEntries(parts));
}

describe.each([
  ["settings", parseSettings],
  ["games", parseGames],
  ["statistics", parseStatistics],
  ["owned", parseOwned],
])("stored %s", (name, parse) => {
  test("version 1 opens with nothing lost", () => {
    expect({ ...parse(frozen(name)), version: 1 }).toEqual(frozen(name));
  });

  test("rubbish becomes a value that can be saved and read back", () => {
    fc.assert(
      fc.property(spoiled(frozen(name)), (raw) => {
        const value = parse(raw);
        expect(parse(JSON.parse(JSON.stringify(value)))).toEqual(value);
      }),
    );
  });
});

describe("statistics", () => {
  test.each([
    ["2026-12-08", 2],
    ["2026-12-09", 0],
    ["2026-12-10", 1],
    ["2026-12-11", 1],
    ["2026-12-12", 0],
  ])("on %s the streak is %i", (today, streak) => {
    expect(dailyStreak(frozen("statistics"), today)).toBe(streak);
  });

  test("a streak runs over the end of a year", () => {
    const won = { won: true, misses: 0 };
    const statistics = parseStatistics({
      daily: { "2027-01-01": won, "2026-12-31": won, "2026-12-29": won },
    });
    expect([dailyStreak(statistics, "2027-01-01"), bestDailyStreak(statistics)]).toEqual([2, 2]);
  });

  test("a loss ends a run and keeps the best", () => {
    const statistics = parseStatistics({});
    for (const won of [true, true, false, true]) addResult(statistics, "evil", { won, misses: 2 });
    expect(statistics.modes.evil).toEqual({ played: 4, won: 3, misses: 8, streak: 1, bestStreak: 2 });
  });

  test("an import keeps what is here, and counts nothing twice", () => {
    const own = parseStatistics({
      modes: { ruthless: { played: 9 } },
      daily: { "2026-12-10": { won: false } },
    });
    for (let times = 0; times < 2; times++) merge(own, frozen("statistics"));
    expect([own.modes.ruthless.played, own.modes.mystery.played, own.verdicts.made]).toEqual([9, 2, 2]);
    expect(Object.values(own.daily).map(({ won }) => won)).toEqual([true, true, false, false]);
  });

  test.each([
    ["", /not an export/],
    [JSON.stringify(frozen("settings")), /not an export/],
    ['{"version":2}', /later version/],
  ])("%j is refused", (text, reason) => {
    expect(readExport(text)).toMatch(reason);
  });
});
