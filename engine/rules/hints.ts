import { fail, ok, type Result } from "../result.ts";
import { type Strategy, strategyLetter } from "../search/strategy.ts";
import { COMMON_LETTERS } from "../words/languages.ts";
import type { Position } from "../words/lexicon.ts";
import { type Board, guessedLetters } from "./board.ts";
import { gameOver, type Table } from "./moves.ts";
import { analyseOn, ownStrategy, type Shelf } from "./opening.ts";
import { listedPart } from "./position.ts";
import { boardOf, type GameRecord, statusOf } from "./record.ts";

/** The book's letter or, when no listed word fits, the language's most common one that is left. */
export function bestLetter(listed: Position, board: Board, book: Strategy): string {
  const { alphabet } = listed.lexicon;
  const guessed = guessedLetters(board, alphabet);
  const isOpen = (letter: string): boolean => alphabet.letters.includes(letter) && !guessed.includes(letter);
  return (
    strategyLetter(listed, guessed, book) ?? ([...COMMON_LETTERS, ...alphabet.letters].find(isOpen) as string)
  );
}

/** Gives a hint and counts it. Asked again in the same turn, it gives back the same game. */
export function takeHint(
  table: Table,
  shelf: Shelf,
  budget?: number,
): Result<{ game: GameRecord; letter: string }> {
  const { game } = table;
  if (statusOf(game) !== "playing") return gameOver(game);
  const turn = game.turns.length;
  if (game.hint?.turn === turn) return ok({ game, letter: game.hint.letter });
  if (game.maxHints !== null && game.hints >= game.maxHints) {
    return fail(
      "no_hints_left",
      `This game's "maxHints" is ${game.maxHints}, and ${game.hints} have been taken.`,
    );
  }
  const listed = listedPart(game, table.position);
  const { book } = analyseOn(shelf, listed, game.book, budget);
  const letter = bestLetter(listed, boardOf(game), book);
  return ok({
    game: { ...game, hints: game.hints + 1, hint: { turn, letter }, book: ownStrategy(shelf, book) },
    letter,
  });
}
