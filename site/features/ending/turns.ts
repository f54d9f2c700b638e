import type { Review } from "../../../engine/rules/types.ts";

/** A lesson's review has blanks for the words that are still to come. */
export const isHidden = (word: string): boolean => word.includes("_");

/** The board and the count of possible words as a turn began. */
export const before = ({ opening, turns }: Review, index: number): { pattern: string; possible: number } =>
  turns[index - 1] ?? opening;
