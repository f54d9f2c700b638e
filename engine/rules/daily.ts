import { draw } from "../random.ts";
import { analyse } from "../search/analysis.ts";
import type { Lexicon } from "../words/lexicon.ts";
import { BLANK } from "../words/spelling.ts";
import { wordsFitting } from "./possible-words.ts";

/** The list of a date that has no stored puzzle yet. */
export const DAILY_LIST = "common";

const LENGTHS = [5, 6, 6, 7, 7, 8];
const LETTERS_SHOWN = 2;
const FEWEST_BLANKS = 3;
// Enough words for the host to cheat with, and few enough for a person to think of most of them.
const WORDS = { fewest: 20, most: 150 };
const PAR = { lowest: 3, highest: 6 };
const SPARE_LIVES = 2;
const MOST_TRIES = 5000;

export interface DailyPuzzle {
  pattern: string;
  par: number;
  lives: number;
}

export function dailyLength(date: string): number {
  return LENGTHS[draw(date, "daily length", LENGTHS.length)];
}

/** A date's starting board, on the lexicon of its `dailyLength`. It is a board, not a word: no answer exists yet. */
export function composeDaily(date: string, lexicon: Lexicon): DailyPuzzle {
  for (let attempt = 0; attempt < MOST_TRIES; attempt++) {
    const cells = [
      ...lexicon.alphabet.fold(lexicon.spelling(draw(date, `daily word ${attempt}`, lexicon.size))),
    ];
    const shown = new Set(
      Array.from(
        { length: LETTERS_SHOWN },
        (_, nth) => cells[draw(date, `daily letter ${attempt} ${nth}`, cells.length)],
      ),
    );
    const blanks = cells.filter((cell) => !shown.has(cell)).length;
    if (shown.size < LETTERS_SHOWN || blanks < FEWEST_BLANKS) continue;
    const pattern = cells.map((cell) => (shown.has(cell) ? cell : BLANK)).join("");
    const words = wordsFitting(lexicon, { pattern, wrong: [] });
    if (words.length < WORDS.fewest || words.length > WORDS.most) continue;
    const { atLeast, atMost } = analyse({ lexicon, words }).par;
    if (atLeast === atMost && atLeast >= PAR.lowest && atMost <= PAR.highest) {
      return { pattern, par: atMost, lives: atMost + SPARE_LIVES };
    }
  }
  throw new Error(`No daily puzzle was found for ${date}`);
}
