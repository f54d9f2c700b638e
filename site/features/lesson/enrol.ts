/** Joining a challenge. */

import type { Player } from "../../../protocol/schemas/player-schemas.ts";
import { randomKey } from "../../../protocol/send.ts";
import { api } from "../../lib/api.ts";
import { type KnownPlayer, knownPlayers, rememberPlayer, store } from "./players.ts";

/** Another tab can be given a lock before it sees what was stored under it. */
const STORAGE_LAG_MS = 500;

/** Joins with an idempotency key that outlasts a reload, so that a lost answer makes no second player. */
async function withJoinKey(name: string, join: (key: string) => Promise<Player>): Promise<Player> {
  const { joining } = store.read();
  const key = joining?.name === name ? joining.key : randomKey();
  store.update((value) => (value.joining = { name, key }));
  return join(key).finally(() => store.update((value) => (value.joining = undefined)));
}

/** Waits for other tabs, and gives the function that lets them go on. Plain HTTP and blocked storage have no locks. */
const lock = (): Promise<() => void> =>
  new Promise<() => void>((granted, refused) => {
    navigator.locks.request("cheating-hangman:players", () => new Promise<void>(granted)).catch(refused);
  }).catch(() => () => {});

/**
 * Joins, and gives the player's id. Until the pupil has said that they are the `same` as the player who has this
 * name, the server refuses it. One of that name who is not among those `shown` came from another tab.
 */
export async function enrol(
  challenge: string,
  name: string,
  shown: KnownPlayer[],
  ifKnown: "ask" | "same" = "ask",
): Promise<string> {
  const unlock = await lock();
  try {
    const twin = knownPlayers(challenge).find(
      (other) => other.name === name && !shown.some(({ id }) => id === other.id),
    );
    if (twin) return twin.id;
    const player = await withJoinKey(name, (key) => api.createPlayer(challenge, { name, ifKnown }, key));
    rememberPlayer(player, challenge);
    return player.id;
  } finally {
    setTimeout(unlock, STORAGE_LAG_MS);
  }
}
