/** Loaded only when a player names a word that the list lacks. */

import spellings from "../../../data/lists/other-spellings.json" with { type: "json" };

/** Whether a word is a British, Canadian or Australian spelling. The lists have only the American ones. */
export const isOtherSpelling = (word: string): boolean => spellings.includes(word);
