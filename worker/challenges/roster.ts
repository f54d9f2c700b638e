import { FEWEST_AUTO_LIVES } from "../../engine/rules/opening.ts";
import { MAX_ENTRIES } from "../../engine/words/entries.ts";
import { nameKey } from "../../engine/words/labels.ts";
import { MAX_PLAYERS } from "../../protocol/limits.ts";
import type { GameResult } from "../games/formats.ts";
import { withOutcome } from "../games/game-result.ts";
import { shownName } from "../platform/names.ts";
import { PagedRows } from "../platform/paged-rows.ts";
import { playerExpiry } from "../platform/retention.ts";
import { listStored, type ObjectStorage, readStored, writeStored } from "../platform/stored.ts";
import { digest as digestOf } from "../platform/tokens.ts";
import type { RaceResult, StoredChallenge, StoredPlayer, StoredRoster } from "./formats.ts";

/** The players who make one row of the results. The first gives it its key and name. */
export type Row = StoredPlayer[];

/** The key of the one player who has every game that was begun with none. No digest is this, so no id opens it. */
export const GUESTS = "guests";

const rowKeyOf = ({ row, key }: StoredPlayer): string => row ?? key;
export const activeAtOf = (row: Row): number => Math.max(...row.map(({ activeAt }) => activeAt));

const ROSTER_KEY = "roster";
/** Version 1 of the roster had a row under this for each player. */
const OWN_ROW_PREFIX = "player/";
/** A class of 35 with a dozen words fits in one row, which is then all that its results read. */
const PAGE_CHARACTERS = 64_000;
/** 64 bits of a digest, in hex. */
const KEY_LENGTH = 16;

/** A challenge's players and their results. Nothing here waits but `findById`, so no other request comes between a read and its write. */
export class Roster {
  protected readonly capacity: number = MAX_PLAYERS;
  readonly #players: PagedRows<StoredPlayer>;

  constructor(readonly storage: ObjectStorage) {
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

  async findById(playerId: string): Promise<StoredPlayer | undefined> {
    return this.find(await digestOf(playerId));
  }

  /** In the order of joining. */
  rows(): Row[] {
    const rows = Map.groupBy(
      Array.from(this.#players.entries(), ([, player]) => player),
      rowKeyOf,
    );
    const place = (player: StoredPlayer): number => (player.key === player.row ? 0 : player.number);
    return Array.from(rows.values(), (row) => row.sort((a, b) => place(a) - place(b))).sort(
      ([a], [b]) => a.number - b.number,
    );
  }

  /** A player who shares no row needs no other to be read. */
  rowOf(player: StoredPlayer): Row {
    return player.row ? (this.rows().find(([{ key }]) => key === player.row) as Row) : [player];
  }

  /** The row with this name that played last. */
  rowNamed(name: string): Row | undefined {
    const wanted = nameKey(name);
    if (wanted === "") return undefined;
    return this.rows()
      .filter(([first]) => !first.sender && nameKey(first.name) === wanted)
      .sort((a, b) => activeAtOf(b) - activeAtOf(a))[0];
  }

  get roomRounds(): number | undefined {
    return this.#counts().roomRounds;
  }

  countRoomRound(): void {
    this.#writeCounts({ roomRounds: (this.roomRounds ?? 0) + 1 });
  }

  /** Adds a player, unless the challenge is full. The guests always have room. Idempotent. */
  join(digest: string, name?: string, sender?: true): StoredPlayer | undefined {
    const { count, joined } = this.#counts();
    const known = this.find(digest);
    if (known || (count >= this.capacity && digest !== GUESTS)) return known;
    this.#writeCounts({ count: count + 1, joined: joined + 1 });
    return this.save({
      version: 2,
      key: digest.slice(0, KEY_LENGTH),
      digest,
      number: joined + 1,
      name: shownName(name),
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

  /** Puts a new player in a row on their own word. */
  claim(player: StoredPlayer, [first]: Row): StoredPlayer {
    this.save({ ...first, row: first.key });
    return this.save({ ...player, row: first.key, claimed: true });
  }

  rename([first]: Row, name: string): void {
    this.save({ ...first, name: shownName(name) });
  }

  /** Idempotent. */
  merge(row: Row, into: Row): void {
    for (const player of [...row, ...into]) this.save({ ...player, row: into[0].key });
  }

  split(row: Row): void {
    for (const player of row) this.save({ ...player, row: undefined, claimed: undefined });
  }

  /** Adds the result of a player's game in progress, unless they have been removed. */
  addResult(key: string, result: GameResult): void {
    const player = this.get(key);
    if (player) this.#add(player, result);
  }

  /** `addResult` for a game in an object of its own, which may report more than once. */
  addReported(key: string, game: string, result: GameResult): void {
    if (this.get(key)?.current === game) this.addResult(key, result);
  }

  /** Adds a race in a room to its member's results, and joins them if they made a guess in it. Idempotent. */
  addRace({ digest, name, serial, outcome: result, wasAway, rounds }: RaceResult): void {
    const player = result || wasAway ? this.join(digest, name) : this.find(digest);
    if (!player || serial <= (player.raced ?? 0)) return;
    const { away = 0, rounds: before = rounds } = player.room ?? {};
    const room = { rounds: before && Math.min(before, rounds ?? before), away: away + Number(!!wasAway) };
    if (result) this.#add({ ...player, raced: serial, room }, withOutcome(result, result.misses));
    else this.save({ ...player, raced: serial, room });
  }

  /** Puts the score of the game that a challenge is made from in place of any earlier such game's. */
  replaceSender(digest: string, name?: string, result?: GameResult): void {
    this.#keepOnly(([{ sender }]) => !sender);
    const joined = result && this.join(digest, name, true);
    if (joined) this.#add(joined, result);
  }

  remove([{ key }]: Row): void {
    this.#keepOnly(([first]) => first.key !== key);
  }

  eraseAll(): void {
    this.#keepOnly(() => false);
  }

  /** Gives the time at which the next row expires. */
  eraseExpired(): number {
    const expiryOf = (row: Row): number => playerExpiry(activeAtOf(row));
    return Math.min(...this.#keepOnly((row) => expiryOf(row) > Date.now()).map(expiryOf));
  }

  #add(player: StoredPlayer, result: GameResult): void {
    const at = Date.now();
    const games = [...player.games, { ...result, at }].slice(-MAX_ENTRIES);
    this.save({ ...player, games, played: player.played + 1, current: undefined, activeAt: at });
  }

  /** Gives the rows that are left. */
  #keepOnly(isKept: (row: Row) => boolean): Row[] {
    const { kept = [], gone } = Object.groupBy(this.rows(), (row) => (isKept(row) ? "kept" : "gone"));
    if (!gone) return kept;
    const keys = new Set(gone.flat().map(({ key }) => key));
    this.#players.keepOnly(({ key }) => !keys.has(key));
    this.#writeCounts({ count: this.#counts().count - keys.size });
    return kept;
  }

  #counts(): Omit<StoredRoster, "version"> {
    return readStored<StoredRoster>(this.storage, 2, ROSTER_KEY) ?? { count: 0, joined: 0 };
  }

  #writeCounts(changes: Partial<StoredRoster>): void {
    writeStored<StoredRoster>(this.storage, { ...this.#counts(), ...changes, version: 2 }, ROSTER_KEY);
  }

  /** Pages release 1.1.0's players, and works out their outcomes before any edit can change the lives. */
  #migrate(): void {
    const players = listStored<StoredPlayer>(this.storage, OWN_ROW_PREFIX);
    if (players.length === 0) return;
    const { settings, rematch } = readStored<StoredChallenge>(this.storage, 3) ?? {};
    const { lives = "auto" } = rematch?.stored.record ?? settings ?? {};
    const fewestLives = lives === "auto" ? FEWEST_AUTO_LIVES : lives;
    for (const player of players) {
      const games = player.games.map((game) =>
        withOutcome(game, player.raced === undefined ? fewestLives : game.misses),
      );
      this.save({ ...player, version: 2, games });
      this.storage.kv.delete(OWN_ROW_PREFIX + player.key);
    }
    this.#writeCounts({});
  }
}
