import { type Puzzle, type Run, settling } from "./space.ts";
import { type Book, EMPTY_BOOK } from "./strategy.ts";

/** Plays a book against every reply, and returns the most misses that it can suffer: an upper bound on par. */
export function worstCase(puzzle: Puzzle, run: Run, book: Book = EMPTY_BOOK): number {
  const hasEntries = book !== EMPTY_BOOK;

  /** The greater of `floor` and the run's worst case. A set that cannot beat the floor is not entered. */
  function worst(from: number, to: number, settled: number, floor: number): number {
    if (to - from - 1 <= floor || puzzle.countLetters(from, to, settled) <= floor) return floor;
    let most = floor;
    let hitsFrom = from;
    let letter = puzzle.freeLetter(from, to);
    if (letter < 0) {
      const booked = hasEntries ? book[puzzle.bookKey(from, to)] : undefined;
      letter = booked === undefined ? puzzle.commonestLetter(to - from) : puzzle.letterCodes.indexOf(booked);
      hitsFrom = puzzle.partition(from, to, letter);
      most = 1 + worst(from, hitsFrom, settled, Math.max(0, most - 1));
    }
    for (const family of puzzle.families(hitsFrom, to, letter, most + 1)) {
      most = worst(family.from, family.to, settling(settled, letter), most);
    }
    return most;
  }

  return worst(run.from, run.to, 0, 0);
}
