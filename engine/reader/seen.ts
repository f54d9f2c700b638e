import { type Alphabet, SHOWN } from "../words/alphabet.ts";

const SLOT_SIZE = 3;

/**
 * Remembers the line on which each word was first seen, by a 64-bit hash of its keys: a Map of the words takes several
 * times the memory. Two of 600,000 words collide in about one list in 100 million.
 */
export class FirstLines {
  // Each slot is two halves of a hash and a line. Line 0 marks a free slot.
  #slots = new Int32Array(64 * SLOT_SIZE);
  #count = 0;
  // Random, so that no file can be made to crowd one slot.
  readonly #seeds = crypto.getRandomValues(new Int32Array(2));

  readonly #alphabet?: Alphabet;

  /** Without an alphabet, only the same spelling is the same word. */
  constructor(alphabet?: Alphabet) {
    this.#alphabet = alphabet;
  }

  /** The earlier line of a word that plays like this playable one. If there is none, this line is remembered. */
  seenBefore(word: string, line: number): number | undefined {
    let low = this.#seeds[0];
    let high = this.#seeds[1];
    for (let index = 0; index < word.length; index++) {
      const unit = word.charCodeAt(index);
      const code = this.#alphabet?.codeOf(unit) ?? SHOWN;
      const key = code === SHOWN ? SHOWN + unit : code;
      low = Math.imul(low ^ key, 0x85ebca6b);
      low ^= low >>> 15;
      high = Math.imul(high ^ key, 0xc2b2ae35);
      high ^= high >>> 13;
    }
    const at = this.#find(low, high);
    if (this.#slots[at + 2] !== 0) return this.#slots[at + 2];
    this.#put(at, low, high, line);
    if (++this.#count * SLOT_SIZE > this.#slots.length * 0.7) this.#grow();
    return undefined;
  }

  #find(low: number, high: number): number {
    const slots = this.#slots;
    const mask = slots.length / SLOT_SIZE - 1;
    for (let slot = low & mask; ; slot = (slot + 1) & mask) {
      const at = slot * SLOT_SIZE;
      if (slots[at + 2] === 0 || (slots[at] === low && slots[at + 1] === high)) return at;
    }
  }

  #put(at: number, low: number, high: number, line: number): void {
    this.#slots[at] = low;
    this.#slots[at + 1] = high;
    this.#slots[at + 2] = line;
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 4);
    for (let at = 0; at < old.length; at += SLOT_SIZE) {
      if (old[at + 2] !== 0) this.#put(this.#find(old[at], old[at + 1]), old[at], old[at + 1], old[at + 2]);
    }
  }
}
