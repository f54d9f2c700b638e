import { type Alphabet, SHOWN } from "./alphabet.ts";
import { numberPlaces, PlaceMasks } from "./places.ts";

/** Indexes into a lexicon, ascending. */
export type WordSet = Int32Array;

/** The words that are still possible. */
export interface Position {
  lexicon: Lexicon;
  words: WordSet;
}

const CAPITAL_SIGMA = 0x3a3;
const OBJECT_BYTES = 4096;

/**
 * A list's words of one length, prepared for splitting: a letter code for each cell and, for each letter, a
 * column that holds its places in each word as a bit mask. A split then counts integers, where the usual map
 * of pattern strings builds a string for each word.
 */
export class Lexicon {
  readonly size: number;
  /** The size without an answer that the list lacks, which comes last. */
  readonly listedSize: number;
  /** `length` codes for each word. */
  readonly codes: Uint8Array;
  /** Whether some word holds a character that shows from the start. */
  readonly hasShapes: boolean;
  readonly everyWord: WordSet;
  /** Where each word starts in the text. */
  readonly #starts: Uint32Array;
  #lettersHeld: Int32Array | undefined;
  readonly #dissenters: number[] = [];
  readonly #spelt = new Map<string, boolean>();
  readonly #places: PlaceMasks | undefined;

  /** `text` holds playable words of this length, no two alike, each followed by a line feed. */
  constructor(
    readonly text: string,
    readonly length: number,
    readonly alphabet: Alphabet,
    listedSize?: number,
  ) {
    // Too many only when some character takes two code units.
    const mostWords = Math.floor(text.length / (length + 1));
    const codes = new Uint8Array(mostWords * length);
    const starts = new Uint32Array(mostWords + 1);
    let size = 0;
    for (let at = 0, cell = 0; at < text.length; starts[++size] = ++at) {
      for (const end = cell + length; cell < end; cell++) {
        const codePoint = text.codePointAt(at) as number;
        at += codePoint > 0xffff ? 2 : 1;
        codes[cell] = alphabet.codeOf(codePoint);
      }
    }
    this.size = size;
    this.listedSize = listedSize ?? size;
    this.codes = codes.subarray(0, size * length);
    this.#starts = starts;
    this.hasShapes = this.codes.includes(SHOWN);
    this.everyWord = countingUpTo(size);
    this.#places = PlaceMasks.within(this);
  }

  /** The letters that each word holds, as two 32-bit masks of their codes. It spares reading every cell each turn. */
  get lettersHeld(): Int32Array {
    if (this.#lettersHeld) return this.#lettersHeld;
    const { codes, length, size } = this;
    const masks = new Int32Array(2 * size);
    for (let word = 0, cell = 0; word < size; word++) {
      for (const end = cell + length; cell < end; cell++) {
        if (codes[cell] !== SHOWN) masks[2 * word + (codes[cell] >> 5)] |= 1 << codes[cell];
      }
    }
    this.#lettersHeld = masks;
    return masks;
  }

  /** These words and then an answer that the list lacks, if there is one. */
  withUnlisted(answer?: string): Lexicon {
    if (answer === undefined) return this;
    return new Lexicon(`${this.text}${answer}\n`, this.length, this.alphabet, this.size);
  }

  /** The memory held, at most. */
  get bytes(): number {
    const arrays = this.codes.buffer.byteLength + 3 * this.everyWord.byteLength + this.#starts.byteLength;
    return 2 * this.text.length + arrays + (this.#places?.bytes ?? 0) + OBJECT_BYTES;
  }

  /** A word as the list spells it. */
  spelling(word: number): string {
    return this.text.slice(this.#starts[word], this.#starts[word + 1] - 1);
  }

  /** Whether any word is spelt with this very letter, in either case. */
  spells(letter: string): boolean {
    if (!this.#spelt.has(letter)) this.#spelt.set(letter, new RegExp(letter, "iu").test(this.text));
    return this.#spelt.get(letter) === true;
  }

  /** Those offsets of their spelling at which these words all have the same lower-case letter, accent and all. */
  agreedOffsets(words: WordSet, offsets: number[]): number[] {
    const { text, alphabet } = this;
    const lowerOf = (word: number): string => alphabet.lowerCase(this.spelling(word));
    const first = lowerOf(words[0]);
    // The word that disagreed last time mostly still does, which spares a scan on every turn.
    const open = offsets.filter((offset) => {
      const suspect = this.#dissenters[offset];
      return suspect === undefined || !holds(words, suspect) || lowerOf(suspect)[offset] === first[offset];
    });
    // A letter has few forms, so the last other one to agree is kept. Only Σ depends on its neighbours.
    const lowers = Int32Array.from(first.split(""), (unit) => unit.charCodeAt(0));
    const others = lowers.slice();
    for (let at = 1; at < words.length && open.length > 0; at++) {
      const start = this.#starts[words[at]];
      for (let nth = open.length - 1; nth >= 0; nth--) {
        const offset = open[nth];
        const unit = text.charCodeAt(start + offset);
        if (unit === lowers[offset] || unit === others[offset]) continue;
        if (lowerOf(words[at])[offset] !== first[offset]) {
          this.#dissenters[offset] = words[at];
          open.splice(nth, 1);
        } else if (unit !== CAPITAL_SIGMA) others[offset] = unit;
      }
    }
    return open;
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
   * `spare` is an earlier answer that may be written over, since a huge list's take megabytes each.
   */
  familyNumbers(words: WordSet, letter: number, spare?: Int32Array): Uint16Array | Int32Array {
    return this.#places?.column(words, letter) ?? numberPlaces(this, words, letter, spare);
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

/** Where a word stands in a set, or would, by binary search. */
export function placeOf(words: WordSet, word: number): number {
  let low = 0;
  for (let high = words.length; low < high; ) {
    const middle = (low + high) >> 1;
    if (words[middle] < word) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const holds = (words: WordSet, word: number): boolean => words[placeOf(words, word)] === word;

/** The spellings of a run of a position's words. */
export function spellings({ lexicon, words }: Position, offset: number, limit: number): string[] {
  return Array.from(words.subarray(offset, offset + limit), (word) => lexicon.spelling(word));
}
