/** Reads a review in the order of play, where a request for the clue stands among the guesses. */
import type { Review, ReviewClue, ReviewTurn } from "./types.ts";

/** Anything that the host answered. */
export type Step = ReviewTurn | (ReviewClue & Pick<ReviewTurn, "mode" | "pattern"> & { kind: "clue" });

/** The board and the count of possible words as the guess at `index` was made, or as the game ended. */
export function before(
  { opening, turns, asked }: Review,
  index: number,
): { pattern: string; possible: number } {
  const { pattern, possible } = turns[index - 1] ?? opening;
  return { pattern, possible: asked?.turn === index ? asked.possible : possible };
}

export function stepsOf(review: Review): Step[] {
  const { turns, asked, mode } = review;
  if (!asked) return turns;
  const clue: Step = { ...asked, kind: "clue", mode, pattern: before(review, asked.turn).pattern };
  return [...turns.slice(0, asked.turn), clue, ...turns.slice(asked.turn)];
}

/** With one word left, all of its letters are as good. And if the list lacks that word, `best` is a blind guess. */
export const hasBestLetter = (review: Review, index: number): boolean => before(review, index).possible > 1;
