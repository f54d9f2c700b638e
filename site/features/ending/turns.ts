/** Reads single turns of a review. */

import * as t from "#messages/common";
import type { Review, ReviewTurn } from "../../../engine/rules/types.ts";
import { capitals } from "../../lib/text.ts";

/** A lesson's review has blanks for the words that are still to come. */
export const isHidden = (word: string): boolean => word.includes("_");

/** The board and the count of possible words as a turn began. */
export const before = ({ opening, turns }: Review, index: number): { pattern: string; possible: number } =>
  turns[index - 1] ?? opening;

export const nameGuess = ({ kind, guess }: ReviewTurn, lang: string): string =>
  kind === "letter" ? t.letter({ letter: capitals(guess, lang) }) : t.quoted({ word: guess });
