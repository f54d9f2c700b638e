import { readEntries } from "./entries.ts";
import { FILTER, patternOf } from "./filter.ts";

/** The lists' word filter as a room uses it on names: with other languages' worst words, and without people's names. */
export function makeNameFilter(): string {
  const entries = [...FILTER.refused, ...readEntries("names-deny.txt")];
  const words = new Set(entries.map((entry) => entry.replace(/[ -]/g, "")));
  const refused = [...words].filter((word) => /^[a-z]+$/.test(word)).sort();
  const allowed = [...FILTER.allowed, ...readEntries("names-allow.txt")].sort();
  return `${JSON.stringify({ refused, allowed, pattern: patternOf([...words]).source })}\n`;
}
