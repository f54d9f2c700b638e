import { LRUCache } from "lru-cache";
import { fail, ok } from "../../engine/result.ts";
import type { ApiFailure, ApiResult } from "../../protocol/problems.ts";
import type { NewRoom, Room, RoomRequest } from "../../protocol/schemas/room-schemas.ts";
import { callObject } from "../platform/call.ts";
import { randomId } from "../platform/ids.ts";
import { addressOf, refuseOverLimit } from "../platform/rate-limits.ts";
import { randomCode, readCode } from "./codes.ts";
import type { RoomObject } from "./room-object.ts";

/**
 * The rooms that each address has found. Any other code counts as a guess before it is looked up, so that the limit
 * hides right guesses too, while a class that shares one code is counted once.
 */
const found = new LRUCache<string, true>({ max: 10_000 });
const foundKey = (request: Request, code = ""): string => `${addressOf(request)} ${code}`;

export function roomNotFound(): ApiFailure {
  return fail("room_not_found", "No room has this code. A room is erased a day after its last use.");
}

/** Calls a room's object. The call must be safe to repeat. */
export async function callRoom<Value>(
  env: Env,
  request: Request,
  typed: string,
  call: (room: DurableObjectStub<RoomObject>) => PromiseLike<ApiResult<Value>>,
): Promise<ApiResult<Value>> {
  const code = readCode(typed);
  const key = foundKey(request, code);
  const refusal = !found.get(key) && (await refuseOverLimit(env, "code", request));
  if (refusal) return refusal;
  const result = code ? await callObject(env.ROOMS, code, call) : roomNotFound();
  if (result.ok || result.code !== "room_not_found") found.set(key, true);
  else found.delete(key);
  return result;
}

export function findRoom(env: Env, request: Request, code: string): Promise<ApiResult<Room>> {
  return callRoom<Room>(env, request, code, (room) => room.view());
}

/** Opens a room under a code that is free. It is called from its owner's request, so that it lives near them. */
export async function createRoom(
  env: Env,
  request: Request,
  settings: RoomRequest,
  challengeToken: string,
): Promise<ApiResult<NewRoom>> {
  const ownerToken = randomId();
  for (;;) {
    const code = randomCode();
    const made = await callObject(
      env.ROOMS,
      code,
      async (room): Promise<ApiResult<boolean>> => room.create(code, ownerToken, settings, challengeToken),
    );
    if (!made.ok) return made;
    if (!made.value) continue;
    found.set(foundKey(request, code), true);
    return ok({ code, url: new URL(`/r/${code}`, request.url).href, ownerToken });
  }
}
