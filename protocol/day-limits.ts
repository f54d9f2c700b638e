/** The limits that count by the day: the Free plan's quotas, and the storage budget. */

import type { ApiFailure, ProblemCode } from "./problems.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** The first 00:00 UTC after a time. Both kinds of limit start again then. */
export const nextMidnight = (time: number): number => (Math.floor(time / DAY_MS) + 1) * DAY_MS;

/** Whether a refusal lasts until 00:00 UTC, so that trying again before then only spends requests. */
export const lastsAllDay = (code: string): boolean => code === "quota_spent" || code === "storage_budget";

/** A refusal that says when the day ends, both as a wait and as a time. */
export function refuseToday(
  code: ProblemCode,
  detail: string,
  values: ApiFailure["values"] = {},
): ApiFailure {
  const now = Date.now();
  const end = nextMidnight(now);
  const when = { seconds: Math.ceil((end - now) / 1000), resumesAt: new Date(end).toISOString() };
  return { ok: false, code, detail, values: { ...values, ...when } };
}

export const quotaSpent = (): ApiFailure =>
  refuseToday("quota_spent", "This site has used up its daily quota. Play resumes at 00:00 UTC.");
