/** Turns an error into the refusal that its caller gets. Only an error's message survives RPC, so that is matched. */

import { fail } from "../../engine/result.ts";
import { quotaSpent } from "../../protocol/day-limits.ts";
import type { ApiFailure } from "../../protocol/problems.ts";

/** Cloudflare does not document this text. Its middle names requests, duration, rows read or rows written. */
const QUOTA_MESSAGE = /Exceeded allowed .* free tier/i;

export const LIST_ERASED = "A game asked for the words of a list that is erased";

export const isQuotaError = (error: unknown): boolean => QUOTA_MESSAGE.test(String(error));

/** `detail` is for any error that may pass in a moment. */
export function failureOf(error: unknown, detail: string): ApiFailure {
  if (isQuotaError(error)) return quotaSpent();
  if (String(error).includes(LIST_ERASED))
    return fail("list_deleted", "The site's owner has erased this game's word list.");
  return fail("unavailable", detail);
}
