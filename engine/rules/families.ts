import {
  KEPT_FAMILIES,
  KEPT_OPENINGS,
  type Lexicon,
  type Position,
  spellings,
  type WordSet,
} from "../words/lexicon.ts";
import { redraw } from "./board.ts";
import type { FamilyView } from "./types.ts";

/** The possible words that would give one board. */
export interface Family {
  /** 0 for the family without the letter. */
  number: number;
  count: number;
  /** One of its words. */
  member: number;
  /** All of them, once `narrow` has been asked. */
  words: WordSet | undefined;
}

/** A position's families for one letter. */
export interface Split {
  position: Position;
  letter: number;
  families: readonly Family[];
  /** Each word's family number. */
  numbers: Uint16Array | Int32Array;
}

const EXAMPLES = 5;
// Shared, and all zero between calls: clearing 65,536 entries would cost more than a split.
const sharedTally = new Int32Array(2 ** 16);
const sharedMembers = new Int32Array(sharedTally.length);
const keptOpenings = new WeakMap<Lexicon, Split[]>();

/** A zeroed array with an entry for each family number. The caller leaves it zeroed. */
export function tallyFor(lexicon: Lexicon): Int32Array {
  const bound = lexicon.familyNumberBound;
  return bound <= sharedTally.length ? sharedTally : new Int32Array(bound);
}

/*
 * The two loops below are most of a game's time. Each takes four words a pass, which doubles its speed, because
 * V8 checks every array again on each pass.
 */

/** Tallies the words by family number, and returns how many families there are, with one word of each in `members`. */
function tallyWords(
  words: WordSet,
  numbers: Split["numbers"],
  tally: Int32Array,
  members: Int32Array,
): number {
  let found = 0;
  let at = 0;
  for (; at + 4 <= words.length; at += 4) {
    const a = numbers[words[at]];
    const b = numbers[words[at + 1]];
    const c = numbers[words[at + 2]];
    const d = numbers[words[at + 3]];
    if (tally[a]++ === 0) members[found++] = words[at];
    if (tally[b]++ === 0) members[found++] = words[at + 1];
    if (tally[c]++ === 0) members[found++] = words[at + 2];
    if (tally[d]++ === 0) members[found++] = words[at + 3];
  }
  for (; at < words.length; at++) if (tally[numbers[words[at]]]++ === 0) members[found++] = words[at];
  return found;
}

function splitAfresh(position: Position, letter: number): Split {
  const { lexicon, words } = position;
  const numbers = lexicon.familyNumbers(words, letter);
  const tally = tallyFor(lexicon);
  const members = tally === sharedTally ? sharedMembers : new Int32Array(words.length);
  const found = tallyWords(words, numbers, tally, members);
  const families: Family[] = [];
  for (let nth = 0; nth < found; nth++) {
    const member = members[nth];
    families.push({ number: numbers[member], count: tally[numbers[member]], member, words: undefined });
    tally[numbers[member]] = 0;
  }
  return { position, letter, families, numbers };
}

/** 1 when two numbers are equal and otherwise 0, with no branch: which comes next is a coin toss. */
const same = (a: number, b: number): number => ((a ^ b) - 1) >>> 31;

function membersOf(words: WordSet, numbers: Split["numbers"], { number, count }: Family): WordSet {
  const kept = new Int32Array(count);
  let filled = 0;
  let at = 0;
  // Every word is written, and written over unless it belongs.
  for (; filled + 4 <= count; at += 4) {
    const a = words[at];
    const b = words[at + 1];
    const c = words[at + 2];
    const d = words[at + 3];
    const afterA = filled + same(numbers[a], number);
    const afterB = afterA + same(numbers[b], number);
    const afterC = afterB + same(numbers[c], number);
    const afterD = afterC + same(numbers[d], number);
    kept[filled] = a;
    kept[afterA] = b;
    kept[afterB] = c;
    kept[afterC] = d;
    filled = afterD;
  }
  for (; filled < count; at++) {
    kept[filled] = words[at];
    filled += same(numbers[words[at]], number);
  }
  return kept;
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
export function narrow({ position, numbers }: Split, family: Family): Position {
  const { lexicon, words } = position;
  if (family.count === words.length) return position;
  family.words ??= membersOf(words, numbers, family);
  return { lexicon, words: family.words };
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
  if (families.length === 1) return families[0];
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
