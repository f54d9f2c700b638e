import { fail } from "../../engine/result.ts";
import type { ApiFailure, ApiResult } from "../../protocol/problems.ts";
import { callObject } from "../platform/call.ts";
import { isWellFormed } from "../platform/ids.ts";
import { gameDays } from "../platform/retention.ts";
import type { GameObject } from "./game-object.ts";

export function gameNotFound(env: Env): ApiFailure {
  const days = gameDays(env);
  const detail = `No game has this id. A game is deleted ${days} days after its last move.`;
  return fail("game_not_found", detail, { values: { days } });
}

/** Calls a game's object. Every method of it is safe to repeat. */
export async function callGame<Value>(
  env: Env,
  id: string,
  call: (game: DurableObjectStub<GameObject>) => PromiseLike<ApiResult<Value>>,
): Promise<ApiResult<Value>> {
  return isWellFormed(id) ? callObject(env.GAMES, id, call) : gameNotFound(env);
}
