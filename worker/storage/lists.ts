import type { Env } from "../env.ts";
import { type Failure, fail, ok, quote, type Result } from "../game/problems.ts";
import { BUILT_IN_LISTS, builtInList } from "../lists/built-in.ts";
import type { WordList } from "../lists/word-list.ts";
import { callObject } from "./call.ts";
import { isWellFormed } from "./ids.ts";

export function listNotFound(id: string): Failure {
  const names = BUILT_IN_LISTS.map((list) => list.id).join(", ");
  return fail(
    "list_not_found",
    `There is no list ${quote(id)}; it may have been deleted. The built-in lists are ${names}.`,
  );
}

/** A built-in or uploaded list, by id. */
export async function findList(env: Env, id: string): Promise<Result<WordList>> {
  const builtIn = builtInList(id);
  if (builtIn) return ok(builtIn);
  if (!isWellFormed(id)) return listNotFound(id);
  return callObject(env.LISTS, id, async (list): Promise<Result<WordList>> => list.describe(id));
}
