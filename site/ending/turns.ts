/** Reads single turns of a review. */

import type { Review, ReviewTurn } from "../../engine/rules/types.ts";
import { capitals } from "../lib/text.ts";
import * as t from "../messages/index.ts";

/** A lesson's review has blanks for the words that are still to come. */
export const isHidden = (word: string): boolean => word.includes("_");

/** The board and the count of possible words as a turn began. */
export const before = ({ opening, turns }: Review, index: number): { pattern: string; possible: number } =>
  turns[index - 1] ?? opening;

export const nameGuess = ({ kind, guess }: ReviewTurn, lang: string): string =>
  kind === "letter" ? capitals(guess, lang) : t.common.quoted(guess);
