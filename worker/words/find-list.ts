import { fail, ok, quote } from "../../engine/result.ts";
import { BUILT_IN_LISTS, builtInList } from "../../engine/words/built-in.ts";
import type { WordList } from "../../engine/words/word-list.ts";
import type { ApiFailure, ApiResult } from "../../protocol/problems.ts";
import type { Env } from "../env.ts";
import { isWellFormed } from "../ids.ts";
import { callObject } from "../objects/call.ts";

export function listNotFound(id: string): ApiFailure {
  const names = BUILT_IN_LISTS.map((list) => list.id).join(", ");
  return fail(
    "list_not_found",
    `There is no list ${quote(id)}; it may have been deleted. The built-in lists are ${names}.`,
  );
}

/** A built-in or uploaded list, by id. */
export async function findList(env: Env, id: string): Promise<ApiResult<WordList>> {
  const builtIn = builtInList(id);
  if (builtIn) return ok(builtIn);
  if (!isWellFormed(id)) return listNotFound(id);
  return callObject(env.LISTS, id, async (list): Promise<ApiResult<WordList>> => list.describe(id));
}
