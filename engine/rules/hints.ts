import { fail, ok, type Result } from "../result.ts";
import { type Strategy, strategyLetter } from "../search/strategy.ts";
import { COMMON_LETTERS } from "../words/languages.ts";
import type { Position } from "../words/lexicon.ts";
import { type Board, guessedLetters } from "./board.ts";
import { analyseOn, type ListWords, listedPart, ownStrategy } from "./list-words.ts";
import { gameOver } from "./moves.ts";
import { boardOf, type GameRecord, type GameState, statusOf } from "./record.ts";

/** The strategy's letter or, when no listed word fits, the language's most common one that is left. */
export function bestLetter(position: Position, board: Board, strategy: Strategy): string {
  const { alphabet } = position.lexicon;
  const guessed = guessedLetters(board, alphabet);
  const isOpen = (letter: string): boolean => alphabet.letters.includes(letter) && !guessed.includes(letter);
  const planned = strategyLetter(listedPart(position), guessed, strategy);
  return planned ?? ([...COMMON_LETTERS, ...alphabet.letters].find(isOpen) as string);
}

/** Gives a hint and counts it. Asked again in the same turn, it gives back the same game. */
export function takeHint(
  { game, position }: GameState,
  words: ListWords,
  budget?: number,
): Result<{ game: GameRecord; letter: string }> {
  if (statusOf(game) !== "playing") return gameOver(game);
  const turn = game.turns.length;
  if (game.hint?.turn === turn) return ok({ game, letter: game.hint.letter });
  if (game.maxHints !== null && game.hints >= game.maxHints) {
    const detail = `This game's "maxHints" is ${game.maxHints}, and ${game.hints} have been taken.`;
    return fail("no_hints_left", detail);
  }
  if (listedPart(position).words.length === 0)
    return fail("no_hints_left", "No word of the list fits the board, so a hint would be a blind guess.");
  const { book: strategy } = analyseOn(words, position, game.book, budget);
  const letter = bestLetter(position, boardOf(game), strategy);
  const hinted = {
    ...game,
    hints: game.hints + 1,
    hint: { turn, letter },
    book: ownStrategy(words, strategy),
  };
  return ok({ game: hinted, letter });
}
