const FIELDS = 4;
const WAYS = 4;
const FIRST_SLOTS = 2 ** 8;
const UNKNOWN_AT_MOST = 255;

/**
 * What has been proven of each word set, by its 64-bit key. The table doubles until it reaches its limit, and
 * then forgets the cheapest proofs, which slows a search but never changes its result.
 */
export class Memo {
  #table = new Int32Array(FIRST_SLOTS * FIELDS);
  #stored = 0;
  /** Filled by `recall`. */
  atLeast = 0;
  atMost = UNKNOWN_AT_MOST;
  /** The letter that achieves `atMost`. */
  letter = 0;
  /** The letters of a subset that forces `atLeast` by itself. */
  witness = 0;

  constructor(readonly mostSlots: number) {}

  recall(low: number, high: number): void {
    const table = this.#table;
    const at = this.#find(low, high);
    const isKnown = table[at] === low && table[at + 1] === high && table[at + 2] !== 0;
    const facts = isKnown ? table[at + 2] : UNKNOWN_AT_MOST << 8;
    this.atLeast = facts & 255;
    this.atMost = (facts >> 8) & 255;
    this.letter = (facts >> 16) & 255;
    this.witness = table[at + 3];
  }

  noteWin(low: number, high: number, misses: number, letter: number): void {
    this.recall(low, high);
    this.#store(low, high, this.atLeast | (misses << 8) | (letter << 16), this.witness);
  }

  noteLoss(low: number, high: number, misses: number, witness: number): void {
    this.recall(low, high);
    this.#store(low, high, (misses + 1) | (this.atMost << 8) | (this.letter << 16), witness);
  }

  #store(low: number, high: number, facts: number, witness: number): void {
    const slots = this.#table.length / FIELDS;
    if (++this.#stored > slots / 2 && slots < this.mostSlots) this.#grow();
    // The top bit marks the slot as used.
    this.#put(low, high, facts | (1 << 30), witness);
  }

  #put(low: number, high: number, facts: number, witness: number): void {
    const table = this.#table;
    const at = this.#find(low, high);
    table[at] = low;
    table[at + 1] = high;
    table[at + 2] = facts;
    table[at + 3] = witness;
  }

  #grow(): void {
    const old = this.#table;
    this.#table = new Int32Array(2 * old.length);
    for (let at = 0; at < old.length; at += FIELDS) {
      if (old[at + 2] !== 0) this.#put(old[at], old[at + 1], old[at + 2], old[at + 3]);
    }
  }

  /** The key's slot, or else the one that it would take: an empty one, or the one with the fewest misses. */
  #find(low: number, high: number): number {
    const table = this.#table;
    const bucket = (low * WAYS * FIELDS) & (table.length - 1);
    let cheapest = bucket;
    for (let at = bucket; at < bucket + WAYS * FIELDS; at += FIELDS) {
      if (table[at + 2] === 0 || (table[at] === low && table[at + 1] === high)) return at;
      if (depthOf(table[at + 2]) < depthOf(table[cheapest + 2])) cheapest = at;
    }
    return cheapest;
  }
}

function depthOf(facts: number): number {
  return facts & 255 || (facts >> 8) & 255;
}
