import { LRUCache } from "lru-cache";
import { fail, ok } from "../../engine/result.ts";
import { readCode } from "../../protocol/codes.ts";
import type { ApiFailure, ApiResult } from "../../protocol/problems.ts";
import type { NewRoom, Room, RoomRequest } from "../../protocol/schemas/room-schemas.ts";
import { type Pay, watchRoom } from "../platform/budget.ts";
import { callObject } from "../platform/call.ts";
import { randomId } from "../platform/ids.ts";
import { addressOf, refuseCodeGuess } from "../platform/rate-limits.ts";
import { randomCode } from "./codes.ts";
import type { RoomObject } from "./room-object.ts";

/** The rooms that each address has found in this isolate. They are not counted, so a class plays on beside a guesser. */
const found = new LRUCache<string, true>({ max: 10_000 });
const foundKey = (request: Request, code = ""): string => `${addressOf(request)} ${code}`;

export function roomNotFound(): ApiFailure {
  return fail("room_not_found", "No room has this code. A room is erased within two days of its last use.");
}

/** Calls a room's object. The call must be idempotent. A code is counted first, so past the limit a right guess tells nothing. */
export async function callRoom<Value>(
  env: Env,
  request: Request,
  typed: string,
  call: (room: DurableObjectStub<RoomObject>) => PromiseLike<ApiResult<Value>>,
): Promise<ApiResult<Value>> {
  const code = readCode(typed);
  const key = foundKey(request, code);
  const refusal = !found.get(key) && (await refuseCodeGuess(env, request, "room", code ?? ""));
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
  pay: Pay,
): Promise<ApiResult<NewRoom>> {
  const ownerToken = randomId();
  for (;;) {
    const code = randomCode();
    const made = await callObject(
      env.ROOMS,
      code,
      async (room): Promise<ApiResult<boolean>> =>
        room.create(code, ownerToken, settings, challengeToken, pay),
    );
    if (!made.ok) return made;
    if (!made.value) continue;
    watchRoom(env, code);
    found.set(foundKey(request, code), true);
    return ok({ code, url: new URL(`/r/${code}`, request.url).href, ownerToken });
  }
}
