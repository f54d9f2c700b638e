export const MAX_ENTRIES = 500;
export const MAX_CLUE_LENGTH = 300;

/** A word of a lesson. */
export interface Entry {
  word: string;
  clue?: string;
}
