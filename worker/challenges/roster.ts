import { MAX_ENTRIES } from "../../engine/words/entries.ts";
import { labelOf } from "../../engine/words/labels.ts";
import { MAX_PLAYERS } from "../../protocol/limits.ts";
import type { Outcome } from "../games/formats.ts";
import { PagedRows } from "../platform/paged-rows.ts";
import { playerExpiry } from "../platform/retention.ts";
import { listStored, readStored, writeStored } from "../platform/stored.ts";
import type { RaceResult, StoredPlayer, StoredRoster } from "./formats.ts";

const ROSTER_KEY = "roster";
/** Version 1 of the roster had a row under this for each player. */
const OWN_ROW_PREFIX = "player/";
/** A class of 35 with a dozen words fits in one row, which is then all that its results read. */
const PAGE_CHARACTERS = 48_000;
/** 64 bits of a digest, in hex. */
const KEY_LENGTH = 16;

/** A challenge's players and their results. Nothing here waits, so no other request comes between a read and its write. */
export class Roster {
  readonly #players: PagedRows<StoredPlayer>;

  constructor(readonly storage: DurableObjectStorage) {
    this.#players = new PagedRows(storage, "players/", PAGE_CHARACTERS);
    this.#migrate();
  }

  get(key: string): StoredPlayer | undefined {
    return this.#players.get(key);
  }

  /** The player whose id has this digest. */
  find(digest: string): StoredPlayer | undefined {
    const player = this.get(digest.slice(0, KEY_LENGTH));
    return player?.digest === digest ? player : undefined;
  }

  /** In the order of joining. */
  all(): StoredPlayer[] {
    return Array.from(this.#players.entries(), ([, player]) => player).sort((a, b) => a.number - b.number);
  }

  /** Adds a player, unless the challenge is full. Idempotent. */
  join(digest: string, name?: string, sender?: true): StoredPlayer | undefined {
    const { count, joined } = this.#counts();
    const known = this.find(digest);
    if (known || count >= MAX_PLAYERS) return known;
    this.#writeCounts({ count: count + 1, joined: joined + 1 });
    return this.save({
      version: 1,
      key: digest.slice(0, KEY_LENGTH),
      digest,
      number: joined + 1,
      name: labelOf(name, ""),
      sender,
      played: 0,
      games: [],
      activeAt: Date.now(),
    });
  }

  save(player: StoredPlayer): StoredPlayer {
    this.#players.set(player.key, player);
    return player;
  }

  /** Adds the outcome of a player's game in progress, unless they have been removed. */
  addResult(key: string, outcome: Outcome): void {
    const player = this.get(key);
    if (player) this.#add(player, outcome);
  }

  /** `addResult` for a game in an object of its own, which may report more than once. */
  addReported(key: string, game: string, outcome: Outcome): void {
    if (this.get(key)?.current === game) this.addResult(key, outcome);
  }

  /** Adds a race in a room to its member's results, and joins them if need be. Idempotent. */
  addRace({ digest, name, serial, outcome }: RaceResult): void {
    const player = this.join(digest, name);
    if (player && serial > (player.raced ?? 0)) this.#add({ ...player, raced: serial }, outcome);
  }

  /** Puts the score of the game that a challenge is made from in place of any earlier such game's. */
  replaceSender(digest: string, name?: string, outcome?: Outcome): void {
    this.#keepOnly(({ sender }) => !sender);
    const joined = outcome && this.join(digest, name, true);
    if (joined) this.#add(joined, outcome);
  }

  remove(key: string): boolean {
    if (!this.get(key)) return false;
    this.#keepOnly((player) => player.key !== key);
    return true;
  }

  eraseAll(): void {
    this.#keepOnly(() => false);
  }

  /** Gives the time at which the next player expires. */
  eraseExpired(): number {
    this.#keepOnly(({ activeAt }) => playerExpiry(activeAt) > Date.now());
    return Math.min(...this.all().map(({ activeAt }) => playerExpiry(activeAt)));
  }

  #add(player: StoredPlayer, outcome: Outcome): void {
    const games = [...player.games, outcome].slice(-MAX_ENTRIES);
    this.save({ ...player, games, played: player.played + 1, current: undefined, activeAt: Date.now() });
  }

  #keepOnly(isKept: (player: StoredPlayer) => boolean): void {
    let erased = 0;
    this.#players.keepOnly((player) => {
      if (!isKept(player)) erased++;
      return isKept(player);
    });
    const { count, joined } = this.#counts();
    if (erased > 0) this.#writeCounts({ count: count - erased, joined });
  }

  #counts(): Omit<StoredRoster, "version"> {
    return readStored<StoredRoster>(this.storage, 2, ROSTER_KEY) ?? { count: 0, joined: 0 };
  }

  #writeCounts({ count, joined }: Omit<StoredRoster, "version">): void {
    writeStored<StoredRoster>(this.storage, { version: 2, count, joined }, ROSTER_KEY);
  }

  #migrate(): void {
    const players = listStored<StoredPlayer>(this.storage, OWN_ROW_PREFIX);
    for (const player of players) {
      this.save(player);
      this.storage.kv.delete(OWN_ROW_PREFIX + player.key);
    }
    if (players.length > 0) this.#writeCounts(this.#counts());
  }
}
