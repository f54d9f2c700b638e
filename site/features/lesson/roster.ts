/** The players who share this browser. */

import * as t from "#messages/lesson";
import type { Player } from "../../../protocol/schemas/player-schemas.ts";
import { api } from "../../lib/api.ts";
import { type KnownPlayer, knownPlayers, rememberPlayer } from "./players.ts";

/** Another tab can be given a lock before it sees what was stored under it. */
const STORAGE_LAG_MS = 500;

/** A name that tells a player from the others here, even with no nickname or a shared one. */
export function nameAmong(roster: KnownPlayer[], player: Pick<Player, "id" | "name">): string {
  // The roster has each name as it was typed, which the server may have tidied.
  const { id, name } = roster.find((other) => other.id === player.id) ?? player;
  const alike = roster.filter((other) => other.name === name);
  const place = alike.findIndex((other) => other.id === id) + 1 || alike.length + 1;
  if (!name) return t.numbered({ place });
  return place > 1 ? t.namesake({ name, place }) : name;
}

/** Waits for other tabs, and gives the function that lets them go on. Plain HTTP and blocked storage have no locks. */
const lock = (): Promise<() => void> =>
  new Promise<() => void>((granted, refused) => {
    navigator.locks.request("cheating-hangman:players", () => new Promise<void>(granted)).catch(refused);
  }).catch(() => () => {});

/** Makes a player, and gives their id. One of that name who is not among those `shown` came from another tab. */
export async function enrol(challenge: string, name: string, shown: KnownPlayer[]): Promise<string> {
  const unlock = await lock();
  try {
    const twin = knownPlayers(challenge).find(
      (other) => other.name === name && !shown.some(({ id }) => id === other.id),
    );
    if (twin) return twin.id;
    const player = await api.createPlayer(challenge, { name });
    rememberPlayer({ ...player, name }, challenge);
    return player.id;
  } finally {
    setTimeout(unlock, STORAGE_LAG_MS);
  }
}
