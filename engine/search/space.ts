import { tallyFor } from "../rules/families.ts";
import { SHOWN } from "../words/alphabet.ts";
import { countingUpTo, type Position } from "../words/lexicon.ts";
import type { Budget } from "./budget.ts";
import { highKeyOf, lowKeyOf, setKey } from "./strategy.ts";

/** A larger position is not searched: its tables would take too much of the isolate's memory. */
const MOST_WORDS = 100_000;
/** What a call costs beyond its words, in word visits. */
const CALL_WORK = 8;

/** A run of a space's `order`: the search's form of a word set. */
export interface Run {
  from: number;
  to: number;
}

/** The lowest set bit's index. */
export const lowestBit = (mask: number): number => 31 - Math.clz32(mask & -mask);

/**
 * A position laid out for searching. Words and letters are renumbered from 0. Every set that the search meets
 * is a run of one array, which is partitioned in place as in quicksort, so going deeper allocates no word sets.
 */
export class SearchSpace {
  readonly size: number;
  readonly order: Int32Array;
  /** The alphabet codes of the letters that some word holds, ascending. */
  readonly letterCodes: number[];
  /** Which of the first 32 letters each word holds. */
  readonly masks: Int32Array;
  /** The same for the other letters, in the few alphabets that have more. */
  readonly highMasks: Int32Array | undefined;
  /** Filled by `countLetters`. */
  readonly counts = new Int32Array(64);
  /** Filled by `computeKey`. */
  lowKey = 0;
  highKey = 0;
  readonly #keys: Int32Array;
  readonly #numbers: (Int32Array | undefined)[] = [];
  readonly #tally: Int32Array;
  readonly #spare: Int32Array;
  #spareNumbers: Int32Array | undefined;

  /** Lays a position out, unless that alone would take too much of the budget. */
  static within(position: Position, budget: Budget): SearchSpace | undefined {
    const work = position.words.length * (position.lexicon.length + 4);
    if (position.words.length > MOST_WORDS || 2 * work > budget.total) return undefined;
    budget.spend(work);
    return new SearchSpace(position, budget);
  }

  private constructor(
    readonly position: Position,
    readonly budget: Budget,
  ) {
    const { lexicon, words } = position;
    const { codes, length } = lexicon;
    this.size = words.length;
    this.order = countingUpTo(this.size);
    this.#spare = new Int32Array(this.size);
    this.#tally = tallyFor(lexicon);

    const isUsed = new Uint8Array(256);
    for (const word of words) {
      for (let cell = word * length, end = cell + length; cell < end; cell++) isUsed[codes[cell]] = 1;
    }
    this.letterCodes = lexicon.alphabet.letters.map((_, code) => code).filter((code) => isUsed[code]);
    const letterOfCode = new Uint8Array(256);
    for (const [letter, code] of this.letterCodes.entries()) letterOfCode[code] = letter;

    this.masks = new Int32Array(this.size);
    this.highMasks = this.letterCodes.length > 32 ? new Int32Array(this.size) : undefined;
    this.#keys = new Int32Array(2 * this.size);
    for (let word = 0; word < this.size; word++) {
      for (let cell = words[word] * length, end = cell + length; cell < end; cell++) {
        const letter = letterOfCode[codes[cell]];
        if (codes[cell] !== SHOWN) this.#masksOf(letter)[word] |= 1 << letter;
      }
      this.#keys[2 * word] = lowKeyOf(words[word]);
      this.#keys[2 * word + 1] = highKeyOf(words[word]);
    }
  }

  /** Sets `lowKey` and `highKey` for a run. */
  computeKey(from: number, to: number): void {
    this.budget.spend(CALL_WORK + ((to - from) >> 1));
    const { order } = this;
    const keys = this.#keys;
    let low = 0;
    let high = 0;
    for (let at = from; at < to; at++) {
      low = (low + keys[2 * order[at]]) | 0;
      high = (high + keys[2 * order[at] + 1]) | 0;
    }
    this.lowKey = low;
    this.highKey = high;
  }

  setKey(from: number, to: number): string {
    this.computeKey(from, to);
    return setKey(this.lowKey, this.highKey);
  }

  /**
   * Counts the words that hold each letter, passing over the `settled` ones. Returns a bound that any strategy
   * meets: it can miss only with a letter that is in some word and not in the answer.
   */
  countLetters(from: number, to: number, settled: number): number {
    const { counts, order, masks, highMasks } = this;
    counts.fill(0);
    let fewest = 64;
    let seen = 0;
    let work = 3 * CALL_WORK;
    for (let at = from; at < to; at++) {
      const mask = masks[order[at]] & ~settled;
      seen |= mask;
      let held = 0;
      for (let rest = mask; rest !== 0; rest &= rest - 1, held++) counts[lowestBit(rest)]++;
      if (held < fewest) fewest = held;
      work += held;
    }
    let present = 0;
    for (; seen !== 0; seen &= seen - 1) present++;
    if (highMasks) {
      for (let at = from; at < to; at++) {
        for (let rest = highMasks[order[at]]; rest !== 0; rest &= rest - 1, work++) {
          present += +(counts[32 + lowestBit(rest)]++ === 0);
        }
      }
    }
    this.budget.spend(work >> 1);
    return Math.min(to - from - 1, present - fewest);
  }

  /** After `countLetters`: a letter that is in every word of the run and still splits it, or -1. */
  freeLetter(from: number, to: number): number {
    const { counts, order } = this;
    for (let letter = 0; letter < this.letterCodes.length; letter++) {
      if (counts[letter] !== to - from) continue;
      const numbers = this.#numbersOf(letter);
      let at = from + 1;
      while (at < to && numbers[order[at]] === numbers[order[from]]) at++;
      this.budget.spend((at - from) >> 1);
      if (at < to) return letter;
    }
    return -1;
  }

  /** After `countLetters`: the first of the most common letters that some word of the run lacks. */
  commonestLetter(size: number): number {
    const { counts } = this;
    let best = -1;
    let most = 0;
    for (let letter = 0; letter < this.letterCodes.length; letter++) {
      if (counts[letter] > most && counts[letter] < size) {
        most = counts[letter];
        best = letter;
      }
    }
    return best;
  }

  /** Moves the words without a letter to the front of a run, and returns where they end. */
  partition(from: number, to: number, letter: number): number {
    this.budget.spend(CALL_WORK + ((to - from) >> 1));
    const { order } = this;
    const masks = this.#masksOf(letter);
    let end = from;
    for (let at = from; at < to; at++) {
      const word = order[at];
      order[at] = order[end];
      order[end] = word;
      end += (~masks[word] >>> letter) & 1;
    }
    return end;
  }

  /** Groups a run by a letter's places, and returns the families of more than `above` words, largest first. */
  families(from: number, to: number, letter: number, above: number): Run[] {
    if (to - from <= above) return [];
    const numbers = this.#numbersOf(letter);
    this.budget.spend(4 * CALL_WORK + to - from);
    const { order } = this;
    const tally = this.#tally;
    const spare = this.#spare;
    const found: number[] = [];
    for (let at = from; at < to; at++) {
      spare[at] = order[at];
      if (tally[numbers[order[at]]]++ === 0) found.push(numbers[order[at]]);
    }
    const runs: Run[] = [];
    let start = from;
    for (const number of found) {
      const count = tally[number];
      if (count > above) runs.push({ from: start, to: start + count });
      tally[number] = start;
      start += count;
    }
    for (let at = from; at < to; at++) order[tally[numbers[spare[at]]]++] = spare[at];
    for (const number of found) tally[number] = 0;
    return runs.length > 1 ? runs.sort((a, b) => b.to - b.from - (a.to - a.from)) : runs;
  }

  #masksOf(letter: number): Int32Array {
    return letter < 32 ? this.masks : (this.highMasks as Int32Array);
  }

  #numbersOf(letter: number): Int32Array {
    const known = this.#numbers[letter];
    if (known) return known;
    const { lexicon, words } = this.position;
    this.budget.spend(lexicon.length > 16 ? (this.size * lexicon.length) >> 1 : this.size >> 1);
    const byWord = lexicon.familyNumbers(words, this.letterCodes[letter], this.#spareNumbers);
    if (byWord instanceof Int32Array) this.#spareNumbers = byWord;
    const numbers = new Int32Array(this.size);
    for (let word = 0; word < this.size; word++) numbers[word] = byWord[words[word]];
    this.#numbers[letter] = numbers;
    return numbers;
  }
}

/** A mask of settled letters with one more. Letters past the mask's width are simply checked again. */
export function withSettled(settled: number, letter: number): number {
  return letter < 32 ? settled | (1 << letter) : settled;
}
