import { hashText } from "../random.ts";
import { analyse } from "../search/analysis.ts";
import { type Lexicon, spellings } from "../words/lexicon.ts";
import { BLANK } from "../words/spelling.ts";
import { wordsFitting } from "./possible-words.ts";

/** The list of a date that has no stored puzzle yet. */
export const DAILY_LIST = "common";

// Each day's length in a round of 96 days. A length comes as often as it has good boards.
const ROUND: number[] = Array(8).fill([5, 6, 7, 6, 5, 6, 8, 5, 6, 7, 5, 6]).flat();
const DAY_MS = 86_400_000;
const FEWEST_BLANKS = 3;
// Enough words for the host to cheat with, and few enough for a person to think of most of them.
const WORDS = { fewest: 12, most: 150 };
const PAR = { lowest: 3, highest: 6 };
const SPARE_LIVES = 2;

export interface DailyPuzzle {
  pattern: string;
  par: number;
  lives: number;
}

const dayOf = (date: string): number => Date.parse(date) / DAY_MS;

export function dailyLength(date: string): number {
  return ROUND[dayOf(date) % ROUND.length];
}

/** The boards of one or two letters that leave a fair number of words, shuffled the same way every time. */
function boardsOf(lexicon: Lexicon): string[] {
  const counts = new Map<string, number>();
  for (const word of spellings({ lexicon, words: lexicon.everyWord }, 0, lexicon.size)) {
    const cells = [...word];
    const letters = [...new Set(cells)];
    for (const [at, first] of letters.entries()) {
      for (const second of letters.slice(at)) {
        const board = cells.map((cell) => (cell === first || cell === second ? cell : BLANK)).join("");
        counts.set(board, (counts.get(board) ?? 0) + 1);
      }
    }
  }
  return [...counts]
    .filter(([, count]) => count >= WORDS.fewest && count <= WORDS.most)
    .map(([board]) => board)
    .filter((board) => board.split(BLANK).length > FEWEST_BLANKS)
    .sort((a, b) => hashText(a) - hashText(b));
}

function puzzleOn(pattern: string, lexicon: Lexicon): DailyPuzzle | undefined {
  const { atLeast, atMost } = analyse({ lexicon, words: wordsFitting(lexicon, { pattern, wrong: [] }) }).par;
  const isWorthIt = atLeast === atMost && atLeast >= PAR.lowest && atMost <= PAR.highest;
  return isWorthIt ? { pattern, par: atMost, lives: atMost + SPARE_LIVES } : undefined;
}

const boardsByLexicon = new WeakMap<Lexicon, string[]>();

/**
 * A date's starting board, on the lexicon of its `dailyLength`. It is a board, not a word: no answer exists yet.
 * Good boards are too few to draw by lot, so they are dealt out among the days of a round, and each day plays its
 * own in turn.
 */
export function composeDaily(date: string, lexicon: Lexicon): DailyPuzzle {
  const boards = boardsByLexicon.get(lexicon) ?? boardsOf(lexicon);
  boardsByLexicon.set(lexicon, boards);
  const day = dayOf(date);
  const daysOfLength = [...ROUND.keys()].filter((each) => ROUND[each] === lexicon.length);
  const puzzles = boards
    .filter((_, at) => daysOfLength[at % daysOfLength.length] === day % ROUND.length)
    .flatMap((pattern) => puzzleOn(pattern, lexicon) ?? []);
  if (puzzles.length === 0) throw new Error(`No daily puzzle was found for ${date}`);
  return puzzles[Math.floor(day / ROUND.length) % puzzles.length];
}
