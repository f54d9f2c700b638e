import type { Lexicon, Position } from "../words/lexicon.ts";
import { redraw, solvedPattern } from "./pattern.ts";
import type { FamilyView, TieRule } from "./types.ts";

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
}

/** The letter of a split by clue, whose family 0 has none. */
export const NO_LETTER = -1;
export const TIE_RULES = ["fewest-letters", "alphabetical"] as const satisfies TieRule[];
const EXAMPLES = 5;
const MOST_FAMILIES = 500;
// Shared, and all zero between calls: clearing 65,536 entries would cost more than a split.
const sharedTally = new Int32Array(2 ** 16);

/** A zeroed array with an entry for each family number. The caller leaves it zeroed. */
export function tallyFor(lexicon: Lexicon): Int32Array {
  const bound = lexicon.familyNumberBound;
  return bound <= sharedTally.length ? sharedTally : new Int32Array(bound);
}

export function split(position: Position, letter: number): Split {
  return splitBy(position, position.lexicon.familyNumbers(position.words, letter), letter);
}

/** Groups a position's words by any numbering that `tallyFor` has room for. */
export function splitBy(position: Position, numbers: Split["numbers"], letter = NO_LETTER): Split {
  const { lexicon, words } = position;
  const tally = tallyFor(lexicon);
  const families: Family[] = [];
  for (let at = 0; at < words.length; at++) {
    const number = numbers[words[at]];
    if (tally[number]++ === 0) families.push({ number, count: 0, member: words[at] });
  }
  for (const family of families) {
    family.count = tally[family.number];
    tally[family.number] = 0;
  }
  return { position, letter, families, numbers };
}

/** The position that is left when a family is chosen. */
export function narrow({ position, numbers }: Split, { number, count }: Family): Position {
  const { lexicon, words } = position;
  if (count === words.length) return position;
  const kept = new Int32Array(count);
  // Every word is written, and written over unless it belongs: the CPU could not predict a branch here.
  for (let at = 0, filled = 0; filled < count; at++) {
    kept[filled] = words[at];
    filled += +(numbers[words[at]] === number);
  }
  return { lexicon, words: kept };
}

/** Orders families by the tie rule: larger, then fewer letters revealed unless `alphabetical`, then blanks first. */
export function byTieRule({ position, letter }: Split, ties?: TieRule): (a: Family, b: Family) => number {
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
    return ties === "alphabetical" ? firstDifference : moreRevealed || firstDifference;
  };
}

/** The first of some families by the tie rule. */
export function largest(from: Split, families = from.families, ties?: TieRule): Family {
  if (families.length === 1) return families[0];
  const compare = byTieRule(from, ties);
  return families.reduce((best, family) => (compare(family, best) < 0 ? family : best));
}

export function missFamily({ families }: Split): Family | undefined {
  return families.find((family) => family.number === 0);
}

export function familyOf({ families, numbers }: Split, word: number): Family {
  return families.find((family) => family.number === numbers[word]) as Family;
}

/** A few words spread evenly over a position. */
function examplesOf({ lexicon, words }: Position): string[] {
  const shown = Math.min(EXAMPLES, words.length);
  const examples: string[] = [];
  for (let nth = 0; nth < shown; nth++)
    examples.push(lexicon.spelling(words[Math.floor((nth * words.length) / shown)]));
  return examples;
}

/** A split's largest families and the chosen one, as a person would read them, given the pattern before the guess. */
export function describeFamilies(
  from: Split,
  chosen: Family | undefined,
  pattern: string,
  { most = MOST_FAMILIES, ties }: { most?: number; ties?: TieRule } = {},
): FamilyView[] {
  const { lexicon, words } = from.position;
  const families = from.families
    .toSorted(byTieRule(from, ties))
    .filter((family, rank) => rank < most || family === chosen);
  // For each family shown, the tally holds 1 + where its next word goes, so that one pass groups them all.
  const tally = tallyFor(lexicon);
  let size = 0;
  for (const { number, count } of families) {
    tally[number] = 1 + size;
    size += count;
  }
  const grouped = new Int32Array(size);
  for (let at = 0; at < words.length; at++) {
    const number = from.numbers[words[at]];
    if (tally[number] > 0) grouped[tally[number]++ - 1] = words[at];
  }
  return families.map(({ number, count }) => {
    const end = tally[number] - 1;
    tally[number] = 0;
    const members = { lexicon, words: grouped.subarray(end - count, end) };
    return {
      pattern: redraw(pattern, members, from.letter),
      count,
      hit: number !== 0,
      examples: examplesOf(members),
      chosen: number === chosen?.number,
    };
  });
}

/** The two answers to a whole word, as far as they are true: the `rest` of the words, and the word if it is possible. */
export function describeWordFamilies(
  rest: Position,
  word: number | undefined,
  pattern: string,
  hit: boolean,
): FamilyView[] {
  const { lexicon, words } = rest;
  const families: FamilyView[] = [];
  if (words.length > 0) {
    const examples = examplesOf(rest);
    families.push({
      pattern: redraw(pattern, rest),
      count: words.length,
      hit: false,
      examples,
      chosen: !hit,
    });
  }
  if (word !== undefined) {
    const spelling = lexicon.spelling(word);
    const solved = solvedPattern(spelling, lexicon.alphabet);
    families.push({ pattern: solved, count: 1, hit: true, examples: [spelling], chosen: hit });
  }
  return families;
}
