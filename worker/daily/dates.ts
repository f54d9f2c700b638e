import { fail, ok, quote } from "../../engine/result.ts";
import { FIRST_PUZZLE_DATE } from "../../protocol/limits.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import { DAY_MS, dateAt } from "../platform/retention.ts";

export const DAILY_PREFIX = "daily-";

export const isDailyId = (id: string): boolean => id.startsWith(DAILY_PREFIX);

/** The date in a daily puzzle's id, if it has a puzzle. Tomorrow's is open, because it is already tomorrow east of Greenwich. */
export function dateOfDaily(id: string): ApiResult<string> {
  const date = id.slice(DAILY_PREFIX.length);
  const time = Date.parse(`${date}T00:00:00Z`);
  if (Number.isNaN(time) || dateAt(time) !== date) {
    return fail("invalid_field", `${quote(date)} is not a date written as yyyy-mm-dd.`, { field: "date" });
  }
  const last = dateAt(Date.now() + DAY_MS);
  if (date >= FIRST_PUZZLE_DATE && date <= last) return ok(date);
  return fail(
    "daily_not_found",
    `There is no puzzle for ${date}. Puzzles run from ${FIRST_PUZZLE_DATE} to ${last}.`,
    { values: { date, first: FIRST_PUZZLE_DATE, last } },
  );
}
