/** Two ways to number the families that a letter makes: 0 without the letter, and equal numbers for equal places. */
import type { Lexicon, WordSet } from "./lexicon.ts";

/** Up to this length, the places of a letter fit one 16-bit mask. */
const LONGEST_MASKED = 16;
const MOST_MASK_BYTES = 16 * 2 ** 20;

function fillMasks(column: Uint16Array, { codes, length }: Lexicon, words: WordSet, letter: number): void {
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    let mask = 0;
    for (let place = 0; place < length; place++) mask |= +(codes[word * length + place] === letter) << place;
    column[word] = mask;
  }
}

/**
 * For each letter, a column that holds its places in each word as a bit mask. One game needs few of the entries,
 * so a column is filled only where it is asked for, until that has cost as much as filling all of it.
 */
export class PlaceMasks {
  readonly #columns: Uint16Array[] = [];
  readonly #asked: Int32Array;

  /** Returns `undefined` for long phrases and huge lists. */
  static within(lexicon: Lexicon): PlaceMasks | undefined {
    const masks = new PlaceMasks(lexicon);
    return lexicon.length <= LONGEST_MASKED && masks.bytes <= MOST_MASK_BYTES ? masks : undefined;
  }

  private constructor(readonly lexicon: Lexicon) {
    this.#asked = new Int32Array(lexicon.alphabet.letters.length);
  }

  /** The memory held once every column is there. */
  get bytes(): number {
    return 2 * this.lexicon.size * this.#asked.length;
  }

  column(words: WordSet, letter: number): Uint16Array {
    const { lexicon } = this;
    this.#columns[letter] ??= new Uint16Array(lexicon.size);
    if (this.#asked[letter] < lexicon.size) {
      this.#asked[letter] += words.length;
      const filled = this.#asked[letter] < lexicon.size ? words : lexicon.everyWord;
      fillMasks(this.#columns[letter], lexicon, filled, letter);
    }
    return this.#columns[letter];
  }
}

/** Where masks would not fit: numbers the places as they turn up. */
export function numberPlaces(
  { codes, length, size, lettersHeld }: Lexicon,
  words: WordSet,
  letter: number,
  numbers: Int32Array = new Int32Array(size),
): Int32Array {
  const numbersByPlaces = new Map<number | string, number>([[0, 0]]);
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    numbers[word] = 0;
    if ((lettersHeld[2 * word + (letter >> 5)] & (1 << letter)) === 0) continue;
    let low = 0;
    let high = 0;
    for (let place = 0, cell = word * length; place < length; place++) {
      if (codes[cell++] !== letter) continue;
      if (place < 32) low |= 1 << place;
      else high |= 1 << place;
    }
    const places = high === 0 ? low : `${high},${low}`;
    if (!numbersByPlaces.has(places)) numbersByPlaces.set(places, numbersByPlaces.size);
    numbers[word] = numbersByPlaces.get(places) as number;
  }
  return numbers;
}
