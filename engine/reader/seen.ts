import { type Alphabet, SHOWN } from "../words/alphabet.ts";

/** A slot is two halves of a hash and a line. Line 0 marks a free one. */
const SLOT_SIZE = 3;

/** Puts a line in the hash's slot, unless one is there already. Returns that one, or 0. */
function claim(slots: Int32Array, low: number, high: number, line: number): number {
  let at = (low & (slots.length / SLOT_SIZE - 1)) * SLOT_SIZE;
  for (; slots[at + 2] !== 0; at = (at + SLOT_SIZE) % slots.length)
    if (slots[at] === low && slots[at + 1] === high) return slots[at + 2];
  slots[at] = low;
  slots[at + 1] = high;
  slots[at + 2] = line;
  return 0;
}

/**
 * Gives the earlier line of a word that plays the same, or without an alphabet is spelled the same; 0 for a new word.
 * It keeps 64-bit hashes, since a Map of the words takes several times the memory. Two of 600,000 words collide in
 * about one list in 100 million.
 */
export function firstLines(alphabet?: Alphabet): (word: string, line: number) => number {
  // Random, so that no file can be made to crowd one slot.
  const seeds = crypto.getRandomValues(new Int32Array(2));
  let [slots, count] = [new Int32Array(64 * SLOT_SIZE), 0];
  return (word, line) => {
    let { 0: low, 1: high } = seeds;
    for (let index = 0; index < word.length; index++) {
      const unit = word.charCodeAt(index);
      const code = alphabet?.codeOf(unit) ?? SHOWN;
      const key = code === SHOWN ? SHOWN + unit : code;
      low = Math.imul(low ^ key, 0x85ebca6b);
      low ^= low >>> 15;
      high = Math.imul(high ^ key, 0xc2b2ae35);
      high ^= high >>> 13;
    }
    const earlier = claim(slots, low, high, line);
    if (!earlier && ++count * SLOT_SIZE > slots.length * 0.7) {
      const old = slots;
      slots = new Int32Array(old.length * 4);
      for (let at = 0; at < old.length; at += SLOT_SIZE) claim(slots, old[at], old[at + 1], old[at + 2]);
    }
    return earlier;
  };
}
