import { readEntries } from "./entries.ts";
import { FILTER, patternOf } from "./filter.ts";

/** An entry with a * at both ends is a word by itself too. */
function wordsAndPattern(entries: string[]): { words: string[]; pattern: string } {
  const joined = [...new Set(entries.map((entry) => entry.replace(/[ -]/g, "")))];
  const words = joined
    .map((entry) => entry.replace(/^\*(.*)\*$/, "$1"))
    .filter((word) => /^[a-z]+$/.test(word));
  return { words: [...new Set(words)].sort(), pattern: patternOf(joined).source };
}

/** The lists' word filter as it is used on names: with other languages' worst words, and without people's names. */
export function makeNameFilter(): string {
  const refused = wordsAndPattern([...FILTER.refused, ...readEntries("names-deny.txt")]);
  const allowed = wordsAndPattern([...FILTER.allowed, ...readEntries("names-allow.txt")]);
  return `${JSON.stringify({ refused, allowed })}\n`;
}
