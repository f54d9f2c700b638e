import { ok } from "../../engine/result.ts";
import { builtInList, listNotFound } from "../../engine/words/built-in.ts";
import type { WordList } from "../../engine/words/word-list.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import { callObject } from "../platform/call.ts";
import { isWellFormed } from "../platform/ids.ts";

/** A built-in or uploaded list, by id. */
export async function findList(env: Env, id: string): Promise<ApiResult<WordList>> {
  const builtIn = builtInList(id);
  if (builtIn) return ok(builtIn);
  if (!isWellFormed(id)) return listNotFound(id);
  return callObject(env.LISTS, id, async (list): Promise<ApiResult<WordList>> => list.describe(id));
}
