import { type Failure, fail, type Result } from "../../engine/result.ts";
import type { Env } from "../env.ts";
import { isWellFormed } from "../ids.ts";
import { callObject } from "../objects/call.ts";
import type { GameObject } from "../objects/game-object.ts";
import { gameDays } from "../objects/retention.ts";

export function gameNotFound(env: Env): Failure {
  return fail(
    "game_not_found",
    `No game has this id. A game is deleted ${gameDays(env)} days after its last move.`,
  );
}

/** Calls a game's object. Every method of it is safe to repeat. */
export async function callGame<Value>(
  env: Env,
  id: string,
  call: (game: DurableObjectStub<GameObject>) => PromiseLike<Result<Value>>,
): Promise<Result<Value>> {
  return isWellFormed(id) ? callObject(env.GAMES, id, call) : gameNotFound(env);
}
