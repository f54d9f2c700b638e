import { scramble } from "../random.ts";
import type { Position } from "../words/lexicon.ts";

/**
 * A strategy, as its departures from "guess the most common letter": letter codes by the key of a word set.
 * Keys and that default are part of the stored format, since stored strategies mean nothing under other ones.
 */
export type Strategy = Record<string, number>;

export const PLAIN_STRATEGY: Readonly<Strategy> = Object.freeze({});

/** A word's two halves of a 64-bit key. A set's key is their sum, so order does not matter. */
export const lowKeyOf = (word: number): number => scramble(word + 0x2545f491);
export const highKeyOf = (word: number): number => scramble(Math.imul(word + 1, 0x9e3779b1) ^ 0x5bd1e995);

export function setKey(low: number, high: number): string {
  return ((high >>> 12) * 2 ** 32 + (low >>> 0)).toString(36);
}

/** For each letter code, how many of the position's words hold it. */
export function letterCounts({ lexicon, words }: Position): Int32Array {
  const { lettersHeld } = lexicon;
  const counts = new Int32Array(lexicon.alphabet.letters.length);
  for (let half = 0; 32 * half < counts.length; half++) {
    for (let at = 0; at < words.length; at++) {
      for (let rest = lettersHeld[2 * words[at] + half]; rest !== 0; rest &= rest - 1) {
        counts[32 * half + 31 - Math.clz32(rest & -rest)]++;
      }
    }
  }
  return counts;
}

/** The strategy's letter for a position, or nothing when its words hold no unguessed letter. */
export function strategyLetter(
  position: Position,
  guessed: readonly string[],
  strategy: Strategy,
): string | undefined {
  const { letters } = position.lexicon.alphabet;
  const counts = letterCounts(position).map((count, code) => (guessed.includes(letters[code]) ? 0 : count));
  const most = Math.max(...counts);
  if (most === 0) return undefined;
  // A letter that is in every word costs nothing, so it comes before the strategy.
  if (most === position.words.length) return letters[counts.indexOf(most)];
  let low = 0;
  let high = 0;
  for (const word of position.words) {
    low = (low + lowKeyOf(word)) | 0;
    high = (high + highKeyOf(word)) | 0;
  }
  return letters[strategy[setKey(low, high)] ?? counts.indexOf(most)];
}
