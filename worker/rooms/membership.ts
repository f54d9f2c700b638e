/** Who is in a room. */
import { fail, ok, quote } from "../../engine/result.ts";
import { nameKey } from "../../engine/words/labels.ts";
import { classOf } from "../../protocol/class-ids.ts";
import { MAX_MEMBERS } from "../../protocol/limits.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { RoomResult } from "../../protocol/schemas/room-messages.ts";
import { OWNER } from "./connections.ts";
import type { StoredMember, StoredRoom } from "./formats.ts";
import type { RoomStore } from "./store.ts";

export const REMOVED = fail("removed", "The owner has removed you. You may join again under another name.");
export const WRONG_TOKEN = fail(
  "wrong_token",
  "That is neither the ownerToken of this room nor a member's token.",
);
const FULL = fail("room_full", `This room has its ${MAX_MEMBERS} members.`, {
  values: { limit: MAX_MEMBERS },
});

const named = <Named extends { name: string }>(all: Named[], name: string): Named | undefined =>
  all.find((each) => nameKey(each.name) === nameKey(name));

/** The class whose pupils alone may join, if the room plays a class's lesson. */
export const classOfRoom = ({ challenge = "" }: StoredRoom): string | undefined => classOf(challenge);

/** Adds a member. Idempotent. */
export function addMember(store: RoomStore, digest: string, name: string): ApiResult<StoredMember> {
  const { room, members } = store;
  const known = members.find((member) => member.digest === digest);
  if (known) return ok(known);
  if (room.locked) return fail("room_locked", "The owner has locked this room.");
  if (members.length >= MAX_MEMBERS) return FULL;
  if (named([...members, ...room.removed], name))
    return fail("name_taken", `The name ${quote(name)} is taken in this room. Choose another.`, {
      field: "name",
    });
  // Never a removed member's number, which a closing socket or a vote may still carry.
  const number = Math.max(OWNER, ...[...members, ...room.removed].map((other) => other.number)) + 1;
  return ok(store.saveMember({ number, digest, name, left: { at: Date.now() } }));
}

export function removeMember(store: RoomStore, name: string): RoomResult<StoredMember> {
  const member = named(store.members, name);
  if (!member) return fail("player_not_found", `No member is called ${quote(name)}.`, { field: "name" });
  const removed = [
    ...store.room.removed,
    { number: member.number, digest: member.digest, name: member.name },
  ];
  const totals = { ...store.room.totals };
  for (const { number } of removed.slice(0, -MAX_MEMBERS)) {
    store.deleteMember(number);
    delete totals[number];
  }
  store.update({ totals, removed: removed.slice(-MAX_MEMBERS) });
  return ok(member);
}

/** Unlike a removal, it keeps nothing, and does not bar the name. */
export function eraseMember(store: RoomStore, { number, digest }: StoredMember): void {
  const { removed, unreported, players } = store.room;
  const { [number]: _, ...totals } = store.room.totals;
  store.deleteMember(number);
  store.update({
    totals,
    removed: removed.filter((member) => member.number !== number),
    unreported: unreported.filter((report) => report.digest !== digest),
    players: players?.filter((player) => player !== number),
  });
}

/** Undoes a removal. The member is then waited for, as one who has just joined is. */
export function restoreMember(store: RoomStore, name: string): RoomResult<null> {
  const { room, members } = store;
  const found = named(room.removed, name);
  // One who has joined again with the same `Idempotency-Key` has the same token.
  if (!found || members.some(({ digest }) => digest === found.digest))
    return fail("player_not_found", `No removed member is called ${quote(name)}.`, { field: "name" });
  if (members.length >= MAX_MEMBERS) return FULL;
  const { held, ...member } = found;
  // Release 1.1.0 kept no row for a removed member.
  const row = store.member(member.number);
  store.saveMember({ ...row, ...member, left: { at: Date.now(), vote: row?.left?.vote } });
  store.update({
    removed: room.removed.filter((each) => each !== found),
    unreported: held ? [...room.unreported, held] : room.unreported,
  });
  return ok(null);
}

/** The id of the owner or member whose token has this digest. */
export function memberIdOf({ room, members }: RoomStore, digest: string): RoomResult<number> {
  if (digest === room.tokenDigest) return ok(OWNER);
  const member = members.find((each) => each.digest === digest);
  if (member) return ok(member.number);
  if (room.removed.some((each) => each.digest === digest)) return REMOVED;
  return WRONG_TOKEN;
}
