/** Who this browser is in each room, so that a reload or a closed tab comes back as the same person. */

import * as v from "valibot";
import { count, listOf, maybe, text, version } from "../../lib/schemas.ts";
import { createStore } from "../../lib/store.ts";

export interface Seat {
  code: string;
  token: string;
  /** A member's. The owner has none. */
  name?: string;
  /** The challenge that an owner opened the room on. */
  challenge?: string;
}

/** A room lasts a day after its last use, which may be later than this browser's. */
const KEPT_MS = 3 * 86_400_000;
const RECENT_MS = 3_600_000;

const seats = v.object({
  version: version(1),
  seats: listOf(v.object({ code: text, token: text, at: count, name: maybe(text), challenge: maybe(text) })),
});

export function parseSeats(raw: object, now = Date.now()): v.InferOutput<typeof seats> {
  const value = v.parse(seats, raw);
  return { ...value, seats: value.seats.filter(({ at }) => now - at <= KEPT_MS) };
}

const store = createStore("rooms", parseSeats);

/** The latest first. */
export const ownerSeats = (): Seat[] => store.read().seats.filter(({ name }) => !name);

export const memberSeats = (code: string): Seat[] =>
  store.read().seats.filter((seat) => seat.name && seat.code === code);

/** The room that a player has just left, perhaps by closing its tab. */
export const recentRoom = (): string | undefined =>
  store.read().seats.find(({ name, at }) => name && Date.now() - at < RECENT_MS)?.code;

export function keepSeat(seat: Seat): void {
  const at = Date.now();
  store.update((value) => {
    const known = value.seats.find(({ token }) => token === seat.token);
    value.seats = [{ ...known, ...seat, at }, ...value.seats.filter((other) => other !== known)];
  });
}

export function forgetSeat({ token }: Seat): void {
  store.update((value) => {
    value.seats = value.seats.filter((seat) => seat.token !== token);
  });
}

type Role = "owner" | "member";

/** A tab's own seats are in its history entry, which outlasts a reload even where storage is blocked. */
export const tabSeat = (role: Role): Seat | undefined => history.state?.[role];

export const setTabSeat = (role: Role, seat?: Seat): void =>
  history.replaceState({ ...history.state, [role]: seat }, "");
