import { MAX_ENTRIES } from "../../engine/words/entries.ts";
import { labelOf } from "../../engine/words/labels.ts";
import { MAX_PLAYERS } from "../../protocol/limits.ts";
import type { Outcome } from "../games/formats.ts";
import { playerExpiry } from "../platform/retention.ts";
import { listStored, readStored, writeStored } from "../platform/stored.ts";
import type { RaceResult, StoredPlayer, StoredRoster } from "./formats.ts";

const ROSTER_KEY = "roster";
const PLAYER_PREFIX = "player/";
/** 64 bits of a digest, in hex. */
const KEY_LENGTH = 16;

/** A challenge's players, a row each. Nothing here waits, so no other request comes between a read and its write. */
export class Roster {
  constructor(readonly storage: DurableObjectStorage) {}

  get(key: string): StoredPlayer | undefined {
    return readStored<StoredPlayer>(this.storage, 1, PLAYER_PREFIX + key);
  }

  /** The player whose id has this digest. */
  find(digest: string): StoredPlayer | undefined {
    const player = this.get(digest.slice(0, KEY_LENGTH));
    return player?.digest === digest ? player : undefined;
  }

  /** In the order of joining. */
  all(): StoredPlayer[] {
    return listStored<StoredPlayer>(this.storage, PLAYER_PREFIX).sort((a, b) => a.number - b.number);
  }

  /** Adds a player, unless the challenge is full. Safe to repeat. */
  join(digest: string, name?: string, sender?: true): StoredPlayer | undefined {
    const { count, joined } = this.#counts();
    const known = this.find(digest);
    if (known || count >= MAX_PLAYERS) return known;
    writeStored(this.storage, { version: 1, count: count + 1, joined: joined + 1 }, ROSTER_KEY);
    // A later player expires later, so the first one's alarm serves them all.
    if (count === 0) void this.storage.setAlarm(playerExpiry(Date.now()));
    const key = digest.slice(0, KEY_LENGTH);
    return this.save({
      version: 1,
      key,
      digest,
      number: joined + 1,
      name: labelOf(name, ""),
      sender,
      played: 0,
      games: [],
    });
  }

  save(player: Omit<StoredPlayer, "activeAt">): StoredPlayer {
    const saved = { ...player, activeAt: Date.now() };
    writeStored(this.storage, saved, PLAYER_PREFIX + player.key);
    return saved;
  }

  /** Adds the outcome of a player's game in progress. Any other game has been counted already. */
  record(key: string, game: string | undefined, outcome: Outcome): void {
    const player = this.get(key);
    if (player && player.current === game) this.#add({ ...player, current: undefined }, outcome);
  }

  /** Adds a race in a room to its member's row, which it makes if need be. Safe to repeat. */
  recordRace({ digest, name, serial, outcome }: RaceResult): void {
    const player = this.join(digest, name);
    if (player && serial > (player.raced ?? 0)) this.#add({ ...player, raced: serial }, outcome);
  }

  /** Puts the score of the game that a challenge is made from in place of any earlier such game's. */
  replaceSender(digest: string, name?: string, outcome?: Outcome): void {
    for (const { key, sender } of this.all()) if (sender) this.remove(key);
    const joined = outcome && this.join(digest, name, true);
    if (joined) this.record(joined.key, undefined, outcome);
  }

  remove(key: string): boolean {
    if (!this.get(key)) return false;
    const counts = this.#counts();
    writeStored(this.storage, { ...counts, count: counts.count - 1 }, ROSTER_KEY);
    return this.storage.kv.delete(PLAYER_PREFIX + key);
  }

  /** Erases the players whose time is up, and sets the alarm for the next one. */
  async eraseExpired(): Promise<void> {
    let next = Number.POSITIVE_INFINITY;
    for (const { key, activeAt } of this.all()) {
      if (playerExpiry(activeAt) <= Date.now()) this.remove(key);
      else next = Math.min(next, playerExpiry(activeAt));
    }
    if (Number.isFinite(next)) await this.storage.setAlarm(next);
  }

  #add(player: StoredPlayer, outcome: Outcome): void {
    this.save({
      ...player,
      games: [...player.games, outcome].slice(-MAX_ENTRIES),
      played: player.played + 1,
    });
  }

  #counts(): StoredRoster {
    return readStored<StoredRoster>(this.storage, 1, ROSTER_KEY) ?? { version: 1, count: 0, joined: 0 };
  }
}
