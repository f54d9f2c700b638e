import { type Alphabet, SHOWN } from "./alphabet.ts";
import { encode } from "./encode.ts";
import { numberPlaces, PlaceMasks } from "./places.ts";

/** Indexes into a lexicon, ascending. */
export type WordSet = Int32Array;

/** The words that are still possible. */
export interface Position {
  lexicon: Lexicon;
  words: WordSet;
}

export const KEPT_OPENINGS = 4;
export const KEPT_FAMILIES = 512;
const FAMILY_BYTES = 256;
const OBJECT_BYTES = 4096;

/**
 * A list's words of one length, prepared for splitting: a letter code for each cell and, for each letter, a
 * column that holds its places in each word as a bit mask. A split then counts integers, where the usual map
 * of pattern strings builds a string for each word.
 */
export class Lexicon {
  readonly size: number;
  /** `length` codes for each word. */
  readonly codes: Uint8Array;
  /** Whether some word holds a character that shows from the start. */
  readonly hasShapes: boolean;
  /** Whether every letter is spelled as its key, with no accent or capital. */
  readonly isPlain: boolean;
  readonly everyWord: WordSet;
  readonly #starts: Uint32Array | undefined;
  readonly #places: PlaceMasks | undefined;

  /** `text` holds playable words of this length, no two alike, each followed by a line feed. */
  constructor(
    readonly text: string,
    readonly length: number,
    readonly alphabet: Alphabet,
  ) {
    const { size, codes, starts, isPlain } = encode(text, length, alphabet);
    this.size = size;
    this.codes = codes;
    this.#starts = starts;
    this.isPlain = isPlain;
    this.hasShapes = codes.includes(SHOWN);
    this.everyWord = countingUpTo(size);
    this.#places = PlaceMasks.within(this);
  }

  /** Whether `split` may keep a few first splits with this lexicon. A huge one has no room for them. */
  get keepsOpenings(): boolean {
    return this.#places !== undefined;
  }

  /** The memory held, at most. */
  get bytes(): number {
    const opening = this.everyWord.byteLength + Math.min(this.size, KEPT_FAMILIES) * FAMILY_BYTES;
    const prepared = this.#places ? this.#places.bytes + KEPT_OPENINGS * opening : 0;
    const arrays = this.codes.buffer.byteLength + this.everyWord.byteLength + (this.#starts?.byteLength ?? 0);
    return 2 * this.text.length + arrays + prepared + OBJECT_BYTES;
  }

  /** A word as the list spells it. */
  spelling(word: number): string {
    const start = this.#starts?.[word] ?? word * (this.length + 1);
    return this.text.slice(start, this.text.indexOf("\n", start));
  }

  /** The word that plays like this spelling, or -1. */
  indexOf(spelling: string): number {
    const { alphabet, codes, length } = this;
    const wanted = alphabet.codesOf(spelling);
    if (wanted.length !== length) return -1;
    const folded = alphabet.fold(spelling);
    for (let word = 0; word < this.size; word++) {
      let cell = 0;
      while (cell < length && codes[word * length + cell] === wanted[cell]) cell++;
      if (cell === length && alphabet.fold(this.spelling(word)) === folded) return word;
    }
    return -1;
  }

  /**
   * Numbers the families that a letter makes, by word index: 0 for a word without it, and equal numbers for
   * equal places. Only the entries of `words` mean anything. Numbers stay below `familyNumberBound`.
   */
  familyNumbers(words: WordSet, letter: number): Uint16Array | Int32Array {
    return this.#places?.column(words, letter) ?? numberPlaces(this, words, letter);
  }

  get familyNumberBound(): number {
    return this.#places ? 2 ** this.length : this.size + 1;
  }
}

/** The integers from 0 to `size - 1`. */
export function countingUpTo(size: number): Int32Array {
  const numbers = new Int32Array(size);
  for (let at = 0; at < size; at++) numbers[at] = at;
  return numbers;
}

/** Whether a set holds a word, by binary search. */
export function holds(words: WordSet, word: number): boolean {
  let low = 0;
  for (let high = words.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (words[middle] < word) low = middle + 1;
    else high = middle;
  }
  return words[low] === word;
}

/** The spellings of a run of a position's words. */
export function spellings({ lexicon, words }: Position, offset: number, limit: number): string[] {
  return Array.from(words.subarray(offset, offset + limit), (word) => lexicon.spelling(word));
}
