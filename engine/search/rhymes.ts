import { scramble } from "../random.ts";
import { lowestBit, type SearchSpace } from "./space.ts";

/** Two words prove only one miss, which the search finds as quickly by itself. */
const SMALLEST_RHYME = 3;

/**
 * A rhyme is a set of words that differ in one letter only, such as `_ay` or `_ailed`. Each guess can rule out
 * just one of them, so n words force n - 1 misses: the cheapest good lower bound there is.
 */
export class Rhymes {
  /** Filled by `survey`: the size of the largest rhyme in the run, if it reaches the size asked for. */
  largest = 0;
  /** Filled by `survey`: the letters that occur in every such rhyme, and in any. */
  lettersInAll = 0;
  lettersInAny = 0;
  /** Filled by `survey`: the letters of the largest. */
  lettersOfLargest = 0;
  /** Each word's rhymes, largest first, at `starts[word]`. */
  readonly #ofWord: Int32Array;
  readonly #starts: Int32Array;
  readonly #sizes: Int32Array;
  readonly #tally: Int32Array;
  readonly #letters: Int32Array;
  readonly #touched: Int32Array;

  constructor(readonly space: SearchSpace) {
    const rhymes = findRhymes(space).sort((a, b) => b.length - a.length);
    this.#sizes = Int32Array.from(rhymes, (words) => words.length);
    this.#tally = new Int32Array(rhymes.length);
    this.#letters = new Int32Array(rhymes.length);
    this.#touched = new Int32Array(rhymes.length);
    this.#starts = new Int32Array(space.size + 1);
    for (const words of rhymes) for (const word of words) this.#starts[word + 1]++;
    for (let word = 0; word < space.size; word++) this.#starts[word + 1] += this.#starts[word];
    this.#ofWord = new Int32Array(this.#starts[space.size]);
    const next = this.#starts.slice();
    for (const [rhyme, words] of rhymes.entries())
      for (const word of words) this.#ofWord[next[word]++] = rhyme;
  }

  /** Looks at the rhymes that have at least `size` words within a run. */
  survey(from: number, to: number, size: number): void {
    this.largest = 0;
    this.lettersInAll = -1;
    this.lettersInAny = 0;
    const sizes = this.#sizes;
    if (sizes.length === 0 || sizes[0] < size) return;
    const { order, masks, budget } = this.space;
    const ofWord = this.#ofWord;
    const starts = this.#starts;
    const tally = this.#tally;
    const letters = this.#letters;
    const touched = this.#touched;
    let touchedCount = 0;
    let work = to - from;
    for (let at = from; at < to; at++) {
      const word = order[at];
      for (let entry = starts[word], end = starts[word + 1]; entry < end; entry++, work++) {
        const rhyme = ofWord[entry];
        if (sizes[rhyme] < size) break;
        if (tally[rhyme]++ === 0) touched[touchedCount++] = rhyme;
        letters[rhyme] |= masks[word];
      }
    }
    for (let at = 0; at < touchedCount; at++) {
      const rhyme = touched[at];
      if (tally[rhyme] >= size) {
        this.lettersInAll &= letters[rhyme];
        this.lettersInAny |= letters[rhyme];
        if (tally[rhyme] > this.largest) {
          this.largest = tally[rhyme];
          this.lettersOfLargest = letters[rhyme];
        }
      }
      tally[rhyme] = 0;
      letters[rhyme] = 0;
    }
    budget.spend(work);
  }
}

/** Groups the words by what is left when one of their letters is blanked out. */
function findRhymes(space: SearchSpace): number[][] {
  const { lexicon, words } = space.position;
  const { codes, length } = lexicon;
  const mostEntries = space.size * Math.min(length, space.letterCodes.length);
  space.budget.spend(4 * mostEntries + space.size * length);
  const slotMask = 2 ** Math.ceil(Math.log2(mostEntries * 1.5 + 1)) - 1;
  // Each slot holds a hash, and 1 + the first word and letter code that gave it.
  const slots = new Int32Array(2 * (slotMask + 1));
  const rhymesBySlot = new Map<number, number[]>();
  const weights = Int32Array.from({ length }, (_, place) => scramble(place + 1) | 1);
  const weightOfCode = new Int32Array(256);

  function isRhyme(word: number, code: number, otherWord: number, otherCode: number): boolean {
    for (let place = 0; place < length; place++) {
      const mine = codes[words[word] * length + place];
      const theirs = codes[words[otherWord] * length + place];
      if (mine === code ? theirs !== otherCode : theirs !== mine || theirs === otherCode) return false;
    }
    return true;
  }

  for (let word = 0; word < space.size; word++) {
    let whole = 0;
    for (let place = 0; place < length; place++) {
      const code = codes[words[word] * length + place];
      whole = (whole + Math.imul(code + 1, weights[place])) | 0;
      weightOfCode[code] += weights[place];
    }
    for (let rest = space.masks[word]; rest !== 0; rest &= rest - 1) {
      const code = space.letterCodes[lowestBit(rest)];
      const hash = scramble((whole - Math.imul(code + 1, weightOfCode[code])) | 0);
      weightOfCode[code] = 0;
      for (let slot = hash & slotMask; ; slot = (slot + 1) & slotMask) {
        const first = slots[2 * slot + 1] - 1;
        if (first < 0) {
          slots[2 * slot] = hash;
          slots[2 * slot + 1] = 1 + (word << 8) + code;
          break;
        }
        if (slots[2 * slot] === hash && isRhyme(word, code, first >> 8, first & 255)) {
          const rhyme = rhymesBySlot.get(slot);
          if (rhyme) rhyme.push(word);
          else rhymesBySlot.set(slot, [first >> 8, word]);
          break;
        }
      }
    }
  }
  return [...rhymesBySlot.values()].filter((rhyme) => rhyme.length >= SMALLEST_RHYME);
}
