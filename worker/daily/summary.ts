import type { DailySummary } from "../../protocol/schemas/challenge-schemas.ts";
import type { Outcome } from "../games/formats.ts";
import { readStored, writeStored } from "../platform/stored.ts";
import type { StoredSummary } from "./formats.ts";

const SUMMARY_KEY = "summary";

export function readSummary(storage: DurableObjectStorage): DailySummary {
  const { played = 0, won = 0, misses = [] } = readStored<StoredSummary>(storage, 1, SUMMARY_KEY) ?? {};
  return { played, won, misses };
}

/** Counts a game of a daily puzzle, once: a game may report again, so each leaves a mark. */
export function countDailyGame(
  storage: DurableObjectStorage,
  gameDigest: string,
  { status, misses }: Outcome,
): void {
  const mark = `counted/${gameDigest.slice(0, 16)}`;
  if (storage.kv.get(mark)) return;
  storage.kv.put(mark, 1);
  const summary = readSummary(storage);
  summary.played++;
  if (status === "won") {
    summary.won++;
    while (summary.misses.length <= misses) summary.misses.push(0);
    summary.misses[misses]++;
  }
  writeStored(storage, { version: 1, ...summary }, SUMMARY_KEY);
}
