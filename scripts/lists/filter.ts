import { cuss } from "cuss";
import { readEntries } from "./entries.ts";

/** Regular plurals and verb forms. Endings such as -y and -er make too many unrelated words. */
function inflectionsOf(word: string): string[] {
  if (/[^aeiou]y$/.test(word)) return [`${word.slice(0, -1)}ies`, `${word.slice(0, -1)}ied`, `${word}ing`];
  if (word.endsWith("e")) return [`${word}s`, `${word}d`, `${word.slice(0, -1)}ing`, `${word}ing`];
  const plurals = /(s|x|z|ch|sh|o)$/.test(word) ? [`${word}es`, `${word}s`] : [`${word}s`];
  // "spic" would double its consonant, so "spiced" is not its form.
  const stem = /^[^aeiou]*[aeiou][^aeiouwxy]$/.test(word) ? word + word.at(-1) : word;
  return [...plurals, `${stem}ed`, `${stem}ing`];
}

const denyEntries = readEntries("deny.txt");
const allowed = new Set(readEntries("allow.txt"));
const allowedForms = new Set([...allowed].flatMap(inflectionsOf));

const ratedOffensive = Object.keys(cuss).filter((word) => cuss[word] > 0);
const denied = new Set([...ratedOffensive, ...denyEntries].filter((entry) => !allowed.has(entry)));
const harmless = new Set([...allowed, ...allowedForms].filter((word) => !denied.has(word)));

/** Matches the words that any of these entries with a * stands for. */
export const patternOf = (entries: string[]): RegExp =>
  new RegExp(
    `^(${entries
      .filter((entry) => entry.includes("*"))
      .join("|")
      .replaceAll("*", ".*")})$`,
  );

export const FILTER = {
  allowed: harmless,
  refused: new Set([...denied, ...[...denied].filter((word) => !word.includes("*")).flatMap(inflectionsOf)]),
};
const deniedPattern = patternOf(denyEntries);

/** Whether a lower-case English word is kept out of the built-in lists. */
export function isOffensive(word: string): boolean {
  return !FILTER.allowed.has(word) && (FILTER.refused.has(word) || deniedPattern.test(word));
}
