/** Who is in a room. */
import { fail, ok, quote } from "../../engine/result.ts";
import { MAX_MEMBERS } from "../../protocol/limits.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { RoomResult } from "../../protocol/schemas/room-messages.ts";
import { nameKey } from "../platform/names.ts";
import { OWNER } from "./connections.ts";
import type { StoredMember } from "./formats.ts";
import type { RoomStore } from "./store.ts";

export const REMOVED = fail("removed", "The owner has removed you. You may join again under another name.");

/** Adds a member. Idempotent. */
export function addMember(store: RoomStore, digest: string, name: string): ApiResult<StoredMember> {
  const { room, members } = store;
  const known = members.find((member) => member.digest === digest);
  if (known) return ok(known);
  if (room.locked) return fail("room_locked", "The owner has locked this room.");
  if (members.length >= MAX_MEMBERS)
    return fail("room_full", `This room has its ${MAX_MEMBERS} members.`, { values: { limit: MAX_MEMBERS } });
  const key = nameKey(name);
  if ([...members, ...room.removed].some((other) => nameKey(other.name) === key))
    return fail("name_taken", `The name ${quote(name)} is taken in this room. Choose another.`, {
      field: "name",
    });
  // Never a removed member's number, which a closing socket or a vote may still carry.
  const number = Math.max(OWNER, ...[...members, ...room.removed].map((other) => other.number)) + 1;
  return ok(store.saveMember({ number, digest, name }));
}

export function removeMember(store: RoomStore, name: string): RoomResult<StoredMember> {
  const member = store.members.find((each) => nameKey(each.name) === nameKey(name));
  if (!member) return fail("player_not_found", `No member is called ${quote(name)}.`, { field: "name" });
  const { number, digest } = member;
  const { [number]: _, ...totals } = store.room.totals;
  store.deleteMember(member);
  store.update({
    totals,
    removed: [...store.room.removed, { number, digest, name: member.name }].slice(-MAX_MEMBERS),
  });
  return ok(member);
}

/** The id of the owner or member whose token has this digest. */
export function memberIdOf({ room, members }: RoomStore, digest: string): RoomResult<number> {
  if (digest === room.tokenDigest) return ok(OWNER);
  const member = members.find((each) => each.digest === digest);
  if (member) return ok(member.number);
  if (room.removed.some((each) => each.digest === digest)) return REMOVED;
  return fail("wrong_token", "That is neither the ownerToken of this room nor a member's token.");
}
