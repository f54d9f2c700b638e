/**
 * Decides "can the player finish within k misses?", which prunes far better than computing a minimax value with
 * alpha-beta. It rests on one fact: a subset is never harder than its set. So:
 *
 * - A hit family that cannot be won refutes the whole set, whatever the letter.
 * - The first letter whose miss family can be won with k - 1 settles the matter: if its hit families can be won
 *   the set can, and if not, no other letter would help.
 * - A refutation comes with a witness, the letters of the few words that did the refuting. Any letter outside
 *   the witness would miss those same words, so it need not be tried.
 * - When a letter's hit families can be won with a miss to spare, the letters ruled out so far stay ruled out in
 *   its miss family: one that worked there would have worked here, guessed first. The search then meets each
 *   set of letters once, and not once for each order.
 */

import { DisjointWords } from "./disjoint-words.ts";
import { Memo } from "./memo.ts";
import { Rhymes } from "./rhymes.ts";
import { lowestBit, type Run, type SearchSpace } from "./space.ts";
import type { Strategy } from "./strategy.ts";

/** 4 MB when full. */
const MEMO_SLOTS = 2 ** 18;
/** A witness is a 32-bit mask. */
const MOST_LETTERS = 32;
/** What a refutation returns when there is none. A witness is never empty. */
const WINNABLE = 0;
const ANY_LETTER = -1;

export class Prover {
  readonly #space: SearchSpace;
  readonly #memo: Memo;
  readonly #rhymes: Rhymes;
  readonly #disjoint: DisjointWords;
  /** Each depth's letter counts, kept while deeper calls use the space's. */
  readonly #countsByDepth = new Int32Array(MOST_LETTERS * (MOST_LETTERS + 2));
  #depth = 0;
  #winningLetter = 0;

  constructor(space: SearchSpace, memoSlots = MEMO_SLOTS) {
    this.#space = space;
    this.#memo = new Memo(memoSlots);
    this.#rhymes = new Rhymes(space);
    this.#disjoint = new DisjointWords(space);
  }

  /** False while the words hold more than 32 different letters. Only `quickLowerBound` works then. */
  get canSearch(): boolean {
    return this.#space.letterCodes.length <= MOST_LETTERS;
  }

  /** The misses that the run's largest rhyme forces. */
  quickLowerBound({ from, to }: Run): number {
    this.#rhymes.survey(from, to, 1);
    return Math.max(0, this.#rhymes.largest - 1);
  }

  canWin({ from, to }: Run, misses: number): boolean {
    this.#depth = 0;
    return this.#refute(from, to, 0, misses) === WINNABLE;
  }

  /** The strategy behind a `canWin` that said yes. */
  strategyFor(run: Run, misses: number): Strategy {
    const space = this.#space;
    const strategy: Strategy = {};
    const walk = (from: number, to: number, settled: number, allowed: number): void => {
      if (to - from <= allowed + 1 || space.countLetters(from, to, settled) <= allowed) return;
      let hitsFrom = from;
      let letter = space.freeLetter(from, to);
      if (letter < 0) {
        const usual = space.commonestLetter(to - from);
        this.canWin({ from, to }, allowed);
        letter = this.#winningLetter;
        if (letter !== usual) strategy[space.setKey(from, to)] = space.letterCodes[letter];
        hitsFrom = space.partition(from, to, letter);
        walk(from, hitsFrom, settled, allowed - 1);
      }
      for (const family of space.families(hitsFrom, to, letter, allowed + 1)) {
        walk(family.from, family.to, settled | (1 << letter), allowed);
      }
    };
    walk(run.from, run.to, 0, misses);
    return strategy;
  }

  /**
   * A witness that the run cannot be won, or `WINNABLE`. `settled` letters are known not to split it. Letters
   * outside `open` are known to lose, and `whyClosed` is the witness of that.
   */
  #refute(
    from: number,
    to: number,
    settled: number,
    misses: number,
    open = ANY_LETTER,
    whyClosed = 0,
  ): number {
    const space = this.#space;
    if (misses < 0) return space.masks[space.order[from]];
    if (to - from <= misses + 1) return WINNABLE;

    const memo = this.#memo;
    space.computeKey(from, to);
    const { lowKey, highKey } = space;
    memo.recall(lowKey, highKey);
    if (misses < memo.atLeast) return memo.witness;
    if (misses >= memo.atMost) {
      this.#winningLetter = memo.letter;
      return WINNABLE;
    }

    this.#depth++;
    const witness = this.#expand(from, to, settled, misses, open, whyClosed);
    this.#depth--;
    if (witness === WINNABLE) memo.noteWin(lowKey, highKey, misses, this.#winningLetter);
    else memo.noteLoss(lowKey, highKey, misses, witness);
    return witness;
  }

  #expand(
    from: number,
    to: number,
    settled: number,
    misses: number,
    open: number,
    whyClosed: number,
  ): number {
    const space = this.#space;
    const size = to - from;
    const rhymes = this.#rhymes;
    rhymes.survey(from, to, misses + 1);
    if (rhymes.largest > misses + 1) return rhymes.lettersOfLargest;
    // A rhyme that needs every miss must be touched by the next guess.
    let witness = rhymes.lettersInAny;
    let candidates = rhymes.lettersInAll;

    if (space.countLetters(from, to, settled) <= misses) {
      this.#winningLetter = space.commonestLetter(size);
      return WINNABLE;
    }
    const free = space.freeLetter(from, to);
    if (free >= 0) return this.#refuteHits(from, to, settled, misses, free);

    const counts = this.#countsByDepth;
    const base = MOST_LETTERS * this.#depth;
    let common = settled;
    let useful = 0;
    for (let letter = 0; letter < space.letterCodes.length; letter++) {
      counts[base + letter] = space.counts[letter];
      if (space.counts[letter] === size) common |= 1 << letter;
      else if (space.counts[letter] > 0) useful |= 1 << letter;
    }
    candidates &= useful;

    if ((candidates & open) !== 0) {
      const disjoint = this.#disjoint;
      disjoint.gather(from, to, useful);
      if (disjoint.lettersNeeded > misses + 1) return disjoint.letters | common;
      if (disjoint.lettersNeeded === misses + 1) {
        candidates &= disjoint.letters;
        witness |= disjoint.letters | common;
      }
    }

    for (let left = candidates & open; left !== 0; left = candidates & open) {
      const letter = this.#commonest(left);
      const hitsFrom = space.partition(from, to, letter);
      // Hit families go first: they are small, and one of them often refutes the set by itself.
      const hasMissToSpare =
        left !== useful &&
        misses > 0 &&
        this.#refuteHits(hitsFrom, to, common, misses - 1, letter) === WINNABLE;
      const hitWitness = hasMissToSpare ? WINNABLE : this.#refuteHits(hitsFrom, to, common, misses, letter);
      if (hitWitness !== WINNABLE) return hitWitness;
      const stillOpen = hasMissToSpare ? left : ANY_LETTER;
      const missWitness = this.#refute(from, hitsFrom, common, misses - 1, stillOpen, witness | whyClosed);
      if (missWitness === WINNABLE) {
        this.#winningLetter = letter;
        return WINNABLE;
      }
      witness |= missWitness;
      candidates &= missWitness & ~(1 << letter);
    }
    return candidates === 0 ? witness : (witness | whyClosed) & (useful | common);
  }

  /** The first of the most common of some letters, at the present depth. */
  #commonest(letters: number): number {
    const counts = this.#countsByDepth;
    const base = MOST_LETTERS * this.#depth;
    let best = lowestBit(letters);
    for (let rest = letters; rest !== 0; rest &= rest - 1) {
      if (counts[base + lowestBit(rest)] > counts[base + best]) best = lowestBit(rest);
    }
    return best;
  }

  #refuteHits(from: number, to: number, settled: number, misses: number, letter: number): number {
    for (const family of this.#space.families(from, to, letter, misses + 1)) {
      const witness = this.#refute(family.from, family.to, settled | (1 << letter), misses);
      if (witness !== WINNABLE) return witness;
    }
    this.#winningLetter = letter;
    return WINNABLE;
  }
}
