import { lowestBit, type SearchSpace } from "./space.ts";

/**
 * A lower bound from groups of words that have no letters in common. While some word holds none of the letters
 * guessed, the host can answer with a miss. So if it takes n letters to touch every word, n - 1 guesses can miss.
 */
export class DisjointWords {
  /** Filled by `gather`: the letters of the words picked, and how many of those it takes to touch them all. */
  letters = 0;
  lettersNeeded = 0;
  /** For each letter, those with which it makes up all the useful letters of some word. */
  readonly #partners = new Int32Array(32);

  constructor(readonly space: SearchSpace) {}

  /** Picks groups greedily, after `countLetters`. `useful` letters are those in some words of the run but not all. */
  gather(from: number, to: number, useful: number): void {
    const { order, masks, counts, budget } = this.space;
    budget.spend(to - from);
    const partners = this.#partners.fill(0);
    let needed = 0;
    let taken = 0;
    let paired = 0;
    for (let at = from; at < to; at++) {
      const mask = masks[order[at]] & useful;
      const rest = mask & (mask - 1);
      if (rest === 0) {
        needed += +((mask & taken) === 0);
        taken |= mask;
      } else if ((rest & (rest - 1)) === 0) {
        partners[lowestBit(mask)] |= rest;
        partners[lowestBit(rest)] |= mask ^ rest;
        paired |= mask;
      }
    }

    // When any two of n letters make a word, as l, m and t do in `_a_e`, touching those words takes n - 1.
    for (let left = paired & ~taken; left !== 0; left &= ~taken) {
      let rarest = lowestBit(left);
      for (let rest = left; rest !== 0; rest &= rest - 1) {
        if (counts[lowestBit(rest)] < counts[rarest]) rarest = lowestBit(rest);
      }
      left &= ~(1 << rarest);
      for (let joinable = partners[rarest] & left; joinable !== 0; needed++) {
        taken |= (1 << rarest) | (joinable & -joinable);
        joinable &= partners[lowestBit(joinable)];
      }
    }

    for (let at = from; at < to; at++) {
      const mask = masks[order[at]] & useful;
      if ((mask & taken) !== 0) continue;
      taken |= mask;
      needed++;
    }
    this.letters = taken;
    this.lettersNeeded = needed;
  }
}
