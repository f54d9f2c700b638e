import type { StoredThing } from "../../protocol/schemas/storage-schemas.ts";
import type { AddressBudget, Thing } from "../platform/budget.ts";
import { randomId } from "../platform/ids.ts";
import { DAY_MS, dateAt } from "../platform/retention.ts";
import { listStored, parseStored, readStored, writeStored } from "../platform/stored.ts";
import {
  PREFIXES,
  type StoredBatch,
  type StoredEntry,
  type StoredLedger,
  type StoredSpending,
} from "./formats.ts";

/** How long small things stay listed. A large one stays for as long as it is stored. */
const BATCH_DAYS = 90;

const batchesOf = (caller?: string): string =>
  caller === undefined ? PREFIXES.batch : `${PREFIXES.batch}${caller}/`;

/** The ledger's rows. Nothing here waits, so no other request comes between a read and its write. */
export class Ledger {
  constructor(readonly storage: DurableObjectStorage) {}

  get largeBytes(): number {
    return readStored<StoredLedger>(this.storage)?.largeBytes ?? 0;
  }

  /** Replaces the salt on a new day. */
  today(): StoredLedger {
    const date = dateAt(Date.now());
    const stored = readStored<StoredLedger>(this.storage);
    if (stored?.date === date) return stored;
    const fresh: StoredLedger = { version: 1, date, salt: randomId(), largeBytes: stored?.largeBytes ?? 0 };
    writeStored(this.storage, fresh);
    return fresh;
  }

  spent(caller: string, budget: AddressBudget): number {
    return this.#spending(caller)[budget] ?? 0;
  }

  /** Gives the new total. */
  spend(caller: string, budget: AddressBudget, bytes: number): number {
    const total = this.spent(caller, budget) + bytes;
    writeStored(this.storage, { ...this.#spending(caller), [budget]: total }, PREFIXES.spending + caller);
    return total;
  }

  entry(id: string): StoredEntry | undefined {
    return readStored<StoredEntry>(this.storage, 1, PREFIXES.entry + id);
  }

  entries(): StoredEntry[] {
    return listStored<StoredEntry>(this.storage, PREFIXES.entry);
  }

  enter(thing: StoredThing, checkAt: number): void {
    this.#addLargeBytes(thing.bytes - (this.entry(thing.id)?.bytes ?? 0));
    writeStored<StoredEntry>(this.storage, { version: 1, ...thing, checkAt }, PREFIXES.entry + thing.id);
  }

  dropEntry(id: string): void {
    this.#addLargeBytes(-(this.entry(id)?.bytes ?? 0));
    this.storage.kv.delete(PREFIXES.entry + id);
  }

  addBatch(caller: string, things: Thing[]): void {
    writeStored<StoredBatch>(this.storage, { version: 1, caller, things }, batchesOf(caller) + randomId());
  }

  /** One caller's, or everyone's. */
  largeThings(caller?: string): StoredThing[] {
    return this.entries()
      .filter((entry) => entry.bytes > 0 && entry.caller === (caller ?? entry.caller))
      .map(({ kind, id, bytes, caller }) => ({ kind, id, bytes, caller }));
  }

  /** Large and small. The batches are read one at a time, since all of them may not fit in memory. */
  *things(caller?: string): Generator<StoredThing> {
    yield* this.largeThings(caller);
    for (const [, json] of this.storage.kv.list<string>({ prefix: batchesOf(caller) })) {
      const batch = parseStored<StoredBatch>(json);
      for (const thing of batch.things) yield { ...thing, caller: batch.caller };
    }
  }

  /** Takes things out of the entries, and out of this caller's batches. */
  remove(caller: string, ids: Set<string>): void {
    for (const id of ids) this.dropEntry(id);
    for (const [key, json] of [...this.storage.kv.list<string>({ prefix: batchesOf(caller) })]) {
      const batch = parseStored<StoredBatch>(json);
      const things = batch.things.filter(({ id }) => !ids.has(id));
      if (things.length === 0) this.storage.kv.delete(key);
      else if (things.length < batch.things.length) writeStored(this.storage, { ...batch, things }, key);
    }
  }

  /** A caller begins with its date, so old rows sort first. */
  forgetPastDays(): void {
    const firstKept = [
      [PREFIXES.spending, this.today().date],
      [PREFIXES.batch, dateAt(Date.now() - BATCH_DAYS * DAY_MS)],
    ];
    for (const [start, date] of firstKept) {
      for (const [key] of [...this.storage.kv.list({ start, end: start + date })])
        this.storage.kv.delete(key);
    }
  }

  isEmpty(): boolean {
    return Object.values(PREFIXES).every(
      (prefix) => [...this.storage.kv.list({ prefix, limit: 1 })].length === 0,
    );
  }

  #spending(caller: string): StoredSpending {
    return readStored<StoredSpending>(this.storage, 1, PREFIXES.spending + caller) ?? { version: 1 };
  }

  #addLargeBytes(bytes: number): void {
    if (bytes !== 0) writeStored(this.storage, { ...this.today(), largeBytes: this.largeBytes + bytes });
  }
}
