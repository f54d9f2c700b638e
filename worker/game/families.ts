import { redraw } from "./board.ts";
import {
  KEPT_FAMILIES,
  KEPT_OPENINGS,
  type Lexicon,
  type Position,
  spellings,
  type WordSet,
} from "./lexicon.ts";
import type { FamilyView } from "./types.ts";

/** The possible words that would give one board. */
export interface Family {
  /** 0 for the family without the letter. */
  number: number;
  count: number;
  /** One of its words. */
  member: number;
}

/** A position's families for one letter. */
export interface Split {
  position: Position;
  letter: number;
  families: readonly Family[];
  /** Each word's family number. */
  numbers: Uint16Array | Int32Array;
  /** The words without the letter in order, then those with it in reverse order. */
  sorted: Int32Array;
}

const EXAMPLES = 5;
// Shared, and all zero between calls: clearing 65,536 entries would cost more than a split.
const sharedTally = new Int32Array(2 ** 16);
const keptOpenings = new WeakMap<Lexicon, Split[]>();

/** A zeroed array with an entry for each family number. The caller leaves it zeroed. */
export function tallyFor(lexicon: Lexicon): Int32Array {
  const bound = lexicon.familyNumberBound;
  return bound <= sharedTally.length ? sharedTally : new Int32Array(bound);
}

/** 1 for the number of the miss family and 0 for any other, with no branch: which comes next is a coin toss. */
const isMiss = (number: number): number => (number - 1) >>> 31;

/** Fills `sorted` with the misses from its front and the hits from its back, and returns the count of misses. */
function sortByMiss(words: WordSet, numbers: Split["numbers"], sorted: Int32Array): number {
  const last = words.length - 1;
  let misses = 0;
  let at = 0;
  // Four at a time, which more than doubles the speed: V8 checks each array again on every pass of a loop.
  for (; at + 3 <= last; at += 4) {
    const a = words[at];
    const b = words[at + 1];
    const c = words[at + 2];
    const d = words[at + 3];
    const afterA = misses + isMiss(numbers[a]);
    const afterB = afterA + isMiss(numbers[b]);
    const afterC = afterB + isMiss(numbers[c]);
    const afterD = afterC + isMiss(numbers[d]);
    sorted[misses] = sorted[last - at + misses] = a;
    sorted[afterA] = sorted[last - at - 1 + afterA] = b;
    sorted[afterB] = sorted[last - at - 2 + afterB] = c;
    sorted[afterC] = sorted[last - at - 3 + afterC] = d;
    misses = afterD;
  }
  for (; at <= last; at++) {
    sorted[misses] = sorted[last - at + misses] = words[at];
    misses += isMiss(numbers[words[at]]);
  }
  return misses;
}

function splitAfresh(position: Position, letter: number): Split {
  const { lexicon, words } = position;
  const numbers = lexicon.familyNumbers(words, letter);
  const sorted = new Int32Array(words.length);
  const misses = sortByMiss(words, numbers, sorted);
  const families: Family[] = [];
  const tally = tallyFor(lexicon);
  for (let at = words.length - 1; at >= misses; at--) {
    const number = numbers[sorted[at]];
    if (tally[number]++ === 0) families.push({ number, count: 0, member: sorted[at] });
  }
  for (const family of families) {
    family.count = tally[family.number];
    tally[family.number] = 0;
  }
  if (misses > 0) families.push({ number: 0, count: misses, member: sorted[0] });
  return { position, letter, families, numbers, sorted };
}

/** The first split is most of a game's work, and most games open with one of a few letters, so those are kept. */
export function split(position: Position, letter: number): Split {
  const { lexicon, words } = position;
  if (words !== lexicon.everyWord || !lexicon.keepsOpenings) return splitAfresh(position, letter);
  const kept = keptOpenings.get(lexicon) ?? [];
  const known = kept.find((opening) => opening.letter === letter);
  if (known) return known;
  const made = splitAfresh(position, letter);
  if (made.families.length <= KEPT_FAMILIES)
    keptOpenings.set(lexicon, [made, ...kept].slice(0, KEPT_OPENINGS));
  return made;
}

/** The position that is left when a family is chosen. */
export function narrow({ position, numbers, sorted }: Split, { number, count }: Family): Position {
  const { lexicon, words } = position;
  if (count === words.length) return position;
  if (number === 0) return { lexicon, words: sorted.subarray(0, count) };
  const kept = new Int32Array(count);
  for (let at = sorted.length - 1, filled = 0; filled < count; at--) {
    kept[filled] = sorted[at];
    filled += isMiss(numbers[sorted[at]] ^ number);
  }
  return { lexicon, words: kept };
}

/** Orders families by the tie rule: larger, then fewer letters revealed, then blanks first. */
export function byTieRule({ position, letter }: Split): (a: Family, b: Family) => number {
  const { codes, length } = position.lexicon;
  return (a, b) => {
    if (a.count !== b.count) return b.count - a.count;
    let moreRevealed = 0;
    let firstDifference = 0;
    for (let place = 0; place < length; place++) {
      const difference =
        +(codes[a.member * length + place] === letter) - +(codes[b.member * length + place] === letter);
      moreRevealed += difference;
      firstDifference ||= difference;
    }
    return moreRevealed || firstDifference;
  };
}

/** The first of some families by the tie rule. */
export function largest(from: Split, families = from.families): Family {
  const compare = byTieRule(from);
  return families.reduce((best, family) => (compare(family, best) < 0 ? family : best));
}

export function missFamily({ families }: Split): Family | undefined {
  return families.find((family) => family.number === 0);
}

export function familyOf({ families, numbers }: Split, word: number): Family {
  return families.find((family) => family.number === numbers[word]) as Family;
}

/** A few words spread evenly over a position. */
export function examplesOf(position: Position): string[] {
  const shown = Math.min(EXAMPLES, position.words.length);
  return Array.from(
    { length: shown },
    (_, nth) => spellings(position, Math.floor((nth * position.words.length) / shown), 1)[0],
  );
}

/** Some of a split's families as a person would read them, given the pattern before the guess. */
export function describeFamilies(from: Split, families: Family[], pattern: string): FamilyView[] {
  const { lexicon, words } = from.position;
  const membersByNumber = new Map(families.map(({ number }) => [number, [] as number[]]));
  for (const word of words) membersByNumber.get(from.numbers[word])?.push(word);
  return families.map(({ number, count }) => {
    const members = { lexicon, words: Int32Array.from(membersByNumber.get(number) ?? []) };
    return {
      pattern: redraw(pattern, members, from.letter),
      count,
      hit: number !== 0,
      examples: examplesOf(members),
    };
  });
}
