/** A class's pupils in live rooms. */
import { ok } from "../../engine/result.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { NewMember } from "../../protocol/schemas/room-schemas.ts";
import { callObject } from "../platform/call.ts";
import { logError } from "../platform/log.ts";
import { DAY_MS } from "../platform/retention.ts";
import { digest } from "../platform/tokens.ts";
import { PUPIL_NOT_FOUND } from "./call-class.ts";
import type { StoredClass, StoredMember, StoredPupil } from "./formats.ts";
import { labelFor } from "./pupils.ts";
import { type ClassStore, nameOf, secretOf } from "./store.ts";

/** A room does not tell its class when it is erased, so a member is remembered for this long after joining. */
const MEMBER_KEPT_MS = 30 * DAY_MS;

type Member = [digest: string, member: StoredMember];

const keepsCode = (pupil: StoredPupil, { record }: ClassStore): boolean =>
  !!record?.pupils.some(({ code }) => code === pupil.code);

/** One that is not reached keeps the name until it expires, and adds no marks. */
export async function eraseFromRooms(env: Env, members: Member[]): Promise<void> {
  const erase = ([code, inRoom]: [string, Member[]]): Promise<void> =>
    callObject(env.ROOMS, code, (room) =>
      room.eraseMembers(inRoom.map(([tokenDigest]) => tokenDigest)),
    ).catch((error) => logError("member_not_erased", error));
  await Promise.all(
    Array.from(
      Map.groupBy(members, ([, { room }]) => room),
      erase,
    ),
  );
}

/** Idempotent. */
export async function enterRoom(
  env: Env,
  store: ClassStore,
  code: string,
  room: string,
): Promise<ApiResult<NewMember>> {
  const pupil = store.openByCode(code);
  const { record, members } = store;
  if (!pupil || !record) return PUPIL_NOT_FOUND;
  const token = await secretOf(record, pupil, room);
  const tokenDigest = await digest(token);
  const name = await callObject(
    env.ROOMS,
    room,
    async (stub): Promise<ApiResult<string>> => stub.admit(nameOf(record), tokenDigest, labelFor(pupil)),
  );
  if (!name.ok) return name;
  const member = { pupil: pupil.key, room, joinedAt: Date.now() };
  if (!keepsCode(pupil, store)) {
    await eraseFromRooms(env, [[tokenDigest, member]]);
    return enterRoom(env, store, code, room);
  }
  members.keepOnly(({ joinedAt }) => joinedAt > Date.now() - MEMBER_KEPT_MS);
  members.set(tokenDigest, member);
  return ok({ name: name.value, token });
}

/** Takes out of their rooms the pupils who have been erased since `before`, or have had their code replaced. */
export function eraseChangedMembers(env: Env, store: ClassStore, before: StoredClass): Promise<void> {
  const changed = new Set(before.pupils.filter((pupil) => !keepsCode(pupil, store)).map(({ key }) => key));
  const gone = [...store.members.entries()].filter(([, { pupil }]) => changed.has(pupil));
  store.members.keepOnly(({ pupil }) => !changed.has(pupil));
  return eraseFromRooms(env, gone);
}
