const SLOT_SIZE = 3;

function hash(text: string, seed: number, multiplier: number): number {
  let state = seed;
  for (let index = 0; index < text.length; index++) {
    state = Math.imul(state ^ text.charCodeAt(index), multiplier);
    state ^= state >>> 15;
  }
  return state;
}

/**
 * Remembers the line on which each text was first seen, by a 64-bit hash: a Map of the texts takes several
 * times the memory. Two of 600,000 words collide in about one list in 100 million.
 */
export class FirstLines {
  // Each slot is two halves of a hash and a line. Line 0 marks a free slot.
  #slots = new Int32Array(64 * SLOT_SIZE);
  #count = 0;
  // Random, so that no file can be made to crowd one slot.
  readonly #seeds = crypto.getRandomValues(new Int32Array(2));

  /** The earlier line that held this text. If there is none, this line is remembered. */
  seenBefore(text: string, line: number): number | undefined {
    const low = hash(text, this.#seeds[0], 0x85ebca6b);
    const high = hash(text, this.#seeds[1], 0xc2b2ae35);
    const at = this.#find(low, high);
    if (this.#slots[at + 2] !== 0) return this.#slots[at + 2];
    this.#slots.set([low, high, line], at);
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

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    for (let at = 0; at < old.length; at += SLOT_SIZE) {
      if (old[at + 2] !== 0)
        this.#slots.set(old.subarray(at, at + SLOT_SIZE), this.#find(old[at], old[at + 1]));
    }
  }
}
