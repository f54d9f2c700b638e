import { spellings } from "../words/lexicon.ts";
import { BLANK, tidy } from "../words/spelling.ts";
import type { Board } from "./board.ts";
import { bestLetter } from "./hints.ts";
import { analyseOn, type ListWords } from "./list-words.ts";
import { withoutWords, wordsFitting } from "./possible-words.ts";
import type { Solution } from "./types.ts";

const WORDS_SHOWN = 100;

/** The possible words, the best letter and par, for a board outside any game. */
export function solveBoard(words: ListWords, board: Board, wrongWords: readonly string[] = []): Solution {
  const { lexicon } = words;
  const position = withoutWords({ lexicon, words: wordsFitting(lexicon, board) }, wrongWords.map(tidy));
  const { par, book } = analyseOn(words, position);
  const possible = position.words.length;
  const letter = possible > 0 && board.pattern.includes(BLANK) ? bestLetter(position, board, book) : null;
  return { possible, words: spellings(position, 0, WORDS_SHOWN), letter, par: { ...par } };
}
