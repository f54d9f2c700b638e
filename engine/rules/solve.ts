import { ok, type Result } from "../result.ts";
import { type Position, spellings } from "../words/lexicon.ts";
import { BLANK, tidy } from "../words/spelling.ts";
import { type Board, readLetter } from "./board.ts";
import { describeFamilies, largest, narrow, split } from "./families.ts";
import { bestLetter } from "./hints.ts";
import { analyseOn, type ListWords } from "./list-words.ts";
import { redraw } from "./pattern.ts";
import { withoutGuesses, wordsFitting } from "./possible-words.ts";
import type { BoardQuestion, FamilyView, Solution } from "./types.ts";

const WORDS_SHOWN = 100;

/** The misses of a player who solves each board afresh and plays its letter, against the largest family. */
function hurtfulMisses(words: ListWords, position: Position, board: Board): number {
  if (position.words.length <= 1) return 0;
  const letter = bestLetter(position, board, analyseOn(words, position).book);
  const made = split(position, position.lexicon.alphabet.codeOfCharacter(letter));
  const family = largest(made);
  const left = narrow(made, family);
  if (family.number === 0)
    return 1 + hurtfulMisses(words, left, { ...board, wrong: [...board.wrong, letter] });
  return hurtfulMisses(words, left, { ...board, pattern: redraw(board.pattern, left, made.letter) });
}

function familiesOf(position: Position, { pattern }: Board, letter: string | null): FamilyView[] {
  if (letter === null || position.words.length === 0) return [];
  const made = split(position, position.lexicon.alphabet.codeOfCharacter(letter));
  return describeFamilies(made, largest(made), pattern);
}

/** The possible words, the best letter, a letter's families and par, for a board outside any game. */
export function solveBoard(
  words: ListWords,
  board: Board,
  { wrongWords = [], letter: asked, playOut }: Omit<BoardQuestion, keyof Board> = {},
): Result<Solution> {
  const { lexicon } = words;
  const key = asked === undefined ? undefined : readLetter(asked, lexicon.alphabet);
  if (key && !key.ok) return { ...key, field: "letter" };
  const position = withoutGuesses({ lexicon, words: wordsFitting(lexicon, board) }, wrongWords.map(tidy));
  const { par, book: strategy } = analyseOn(words, position);
  const possible = position.words.length;
  const letter = possible > 0 && board.pattern.includes(BLANK) ? bestLetter(position, board, strategy) : null;
  return ok({
    possible,
    words: spellings(position, 0, WORDS_SHOWN),
    letter,
    par: { ...par },
    families: familiesOf(position, board, key?.value ?? letter),
    ...(playOut && { hurtfulMisses: hurtfulMisses(words, position, board) }),
  });
}
