import type { Lexicon, Position } from "../words/lexicon.ts";
import { withoutWords, wordsFitting } from "./board.ts";
import { boardOf, type GameRecord, wrongGuesses } from "./record.ts";

/** Works out the possible words from the board, since no word set is stored. */
export function positionOf(game: GameRecord, lexicon: Lexicon): Position {
  return withoutWords({ lexicon, words: wordsFitting(lexicon, boardOf(game)) }, wrongGuesses(game, "word"));
}

/** The possible words that the list holds. Par and hints go by these, so they cannot point at a set answer. */
export function listedPart(game: Pick<GameRecord, "unlisted">, position: Position): Position {
  const { lexicon, words } = position;
  const holdsUnlisted = game.unlisted !== undefined && words.at(-1) === lexicon.size - 1;
  return holdsUnlisted ? { lexicon, words: words.subarray(0, -1) } : position;
}
