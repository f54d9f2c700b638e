import * as v from "valibot";
import { PLAYER_DAYS } from "../../../protocol/limits.ts";
import type { Challenge } from "../../../protocol/schemas/challenge-schemas.ts";
import type { Player } from "../../../protocol/schemas/player-schemas.ts";
import { count, listOf, maybe, text, version } from "../../lib/schemas.ts";
import { createStore } from "../../lib/store.ts";

/** Someone who has played a challenge in this browser. */
export interface KnownPlayer extends Pick<Player, "id" | "name" | "played" | "rounds"> {
  challenge: string;
  /** When they last played here, in milliseconds. */
  seen: number;
  /** Their latest game. */
  game?: string;
}

const KEPT_MS = PLAYER_DAYS * 86_400_000;

const player = v.object({
  id: text,
  challenge: text,
  name: v.fallback(v.string(), ""),
  played: v.fallback(count, 0),
  rounds: v.fallback<v.GenericSchema<number | null>, null>(count, null),
  seen: count,
  game: maybe(text),
});

/** The players are in the order in which they joined. */
export const parsePlayers = v.parser(
  v.object({
    version: version(1),
    players: listOf<KnownPlayer>(player),
    /** A request to join that has had no answer yet. */
    joining: maybe(v.object({ name: v.string(), key: text })),
  }),
);

export const store = createStore("players", parsePlayers);

function forget(isGone: (player: KnownPlayer) => boolean): void {
  if (!store.read().players.some(isGone)) return;
  store.update((value) => {
    value.players = value.players.filter((player) => !isGone(player));
  });
}

/** A nickname is erased here when it is on the server. */
export function knownPlayers(challenge: string): KnownPlayer[] {
  forget(({ seen }) => Date.now() - seen > KEPT_MS);
  return store.read().players.filter((player) => player.challenge === challenge);
}

export const latestPlayer = (players: KnownPlayer[]): KnownPlayer | undefined =>
  players.toSorted((a, b) => b.seen - a.seen)[0];

/** On a one-word link, the player here who has yet to finish. A second could give up, and so read them the word. */
export const playerInMidGame = ({ id, single }: Challenge): KnownPlayer | undefined =>
  knownPlayers(id).find(({ played }) => single && !played);

/** Adds a player, or brings their progress up to date. */
export function rememberPlayer({ id, name, played, rounds }: Player, challenge: string): void {
  const progress = { name, played, rounds, seen: Date.now() };
  store.update(({ players }) => {
    const known = players.find((player) => player.id === id);
    if (known) Object.assign(known, progress);
    else players.push({ id, challenge, ...progress });
  });
}

export function markPlayer(id: string, marks: Partial<KnownPlayer>): void {
  const seen = Date.now();
  store.update(({ players }) =>
    Object.assign(players.find((player) => player.id === id) ?? {}, marks, { seen }),
  );
}

export const forgetPlayer = (id: string): void => forget((player) => player.id === id);
