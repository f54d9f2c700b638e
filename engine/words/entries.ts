import { cause } from "../causes.ts";
import type { Skipped } from "../result.ts";
import type { Alphabet } from "./alphabet.ts";
import { labelOf } from "./labels.ts";
import { tidy, whyUnplayable } from "./spelling.ts";

export const MAX_ENTRIES = 500;
export const MAX_CLUE_LENGTH = 300;

/** A word of a lesson. */
export interface Entry {
  word: string;
  clue?: string;
}

/** Tidies entries, and leaves out those that cannot be played or are given twice. Words that only play alike all stay. */
export function readEntries(
  given: readonly Entry[],
  alphabet: Alphabet,
): { entries: Entry[]; skipped: Skipped[] } {
  const lines = new Map<string, number>();
  const entries: Entry[] = [];
  const skipped: Skipped[] = [];
  for (const [at, entry] of given.entries()) {
    const word = tidy(entry.word);
    const first = lines.get(word);
    const fault = first ? cause("duplicate", { line: first }) : whyUnplayable(word, alphabet);
    if (fault) skipped.push({ line: at + 1, text: labelOf(word, ""), ...fault });
    else {
      lines.set(word, at + 1);
      entries.push({ word, clue: labelOf(entry.clue, "") || undefined });
    }
  }
  return { entries, skipped };
}
