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

/** After a word, what leaves it plain to see: nothing, or an ending. A short word begins too many others. */
const [SHORT_ENDING, ENDING] = [/^s?(?![\p{L}\p{M}])/u, /^\p{L}{0,3}(?![\p{L}\p{M}])/u];

/** The clue with a blank wherever it gives its word away, as "Cats purr" does for "cat". */
export function blankedClue({ word, clue = "" }: Entry): string {
  const lower = (text: string): string => text.replaceAll("İ", "i").replaceAll("’", "'").toLowerCase();
  const [wanted, text] = [lower(word.trim()), lower(clue)];
  // "A" is in any sentence, and tells nothing.
  if (wanted.length < 2) return clue;
  const ending = wanted.length > 3 ? ENDING : SHORT_ENDING;
  let [blanked, done] = ["", 0];
  for (let at = text.indexOf(wanted); at !== -1; at = text.indexOf(wanted, at + wanted.length)) {
    const end = at + wanted.length;
    if (/[\p{L}\p{M}]/u.test(text[at - 1] ?? "") || !ending.test(text.slice(end, end + 5))) continue;
    blanked += `${clue.slice(done, at)}___`;
    done = end;
  }
  return blanked + clue.slice(done);
}

export const holdsWord = (entry: Entry): boolean => blankedClue(entry) !== (entry.clue ?? "");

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
