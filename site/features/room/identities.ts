/** Who this browser is in each room, so that a reload or a closed tab comes back as the same person. */

import * as v from "valibot";
import { count, listOf, maybe, text, version } from "../../lib/schemas.ts";
import { createStore } from "../../lib/store.ts";

export interface Identity {
  code: string;
  token: string;
  /** A member's. The owner has none. */
  name?: string;
  /** The challenge that an owner opened the room on. */
  challenge?: string;
}

/** A room lasts a day after its last use, which may be later than this browser's. */
const LIFETIME_MS = 3 * 86_400_000;
const RECENT_MS = 3_600_000;

const stored = v.object({
  version: version(1),
  seats: listOf(v.object({ code: text, token: text, at: count, name: maybe(text), challenge: maybe(text) })),
});

export function parseIdentities(raw: object, now = Date.now()): v.InferOutput<typeof stored> {
  const value = v.parse(stored, raw);
  return { ...value, seats: value.seats.filter(({ at }) => now - at <= LIFETIME_MS) };
}

const store = createStore("rooms", parseIdentities);

/** The latest first. */
export const ownerIdentities = (): Identity[] => store.read().seats.filter(({ name }) => !name);

export const memberIdentities = (code: string): Identity[] =>
  store.read().seats.filter((identity) => identity.name && identity.code === code);

/** The room that a player has just left, perhaps by closing its tab. */
export const recentRoom = (): string | undefined =>
  store.read().seats.find(({ name, at }) => name && Date.now() - at < RECENT_MS)?.code;

export function saveIdentity(identity: Identity): void {
  const at = Date.now();
  store.update((value) => {
    const known = value.seats.find(({ token }) => token === identity.token);
    value.seats = [{ ...known, ...identity, at }, ...value.seats.filter((other) => other !== known)];
  });
}

export function forgetIdentity({ token }: Identity): void {
  store.update((value) => {
    value.seats = value.seats.filter((identity) => identity.token !== token);
  });
}

type Role = "owner" | "member";

/** A tab's own identities are in its history entry, which outlasts a reload even where storage is blocked. */
export const tabIdentity = (role: Role): Identity | undefined => history.state?.[role];

export const setTabIdentity = (role: Role, identity?: Identity): void =>
  history.replaceState({ ...history.state, [role]: identity }, "");
