import { readEntries } from "./entries.ts";
import { basesOf } from "./inflections.ts";
import { scowlWords } from "./scowl.ts";
import { sensesOf } from "./wordnet.ts";

// WordNet's files of animals, made things, the body, food, nature and plants.
const THINGS = [5, 6, 8, 13, 17, 20];

/** A word of SCOWL's middle tier is known if WordNet's texts use it, or if it names a thing, as "walrus" does. */
function isKnown(word: string): boolean {
  return sensesOf(word).some(
    ({ count, rank, subject }) => count > 0 || (rank === 1 && THINGS.includes(subject)),
  );
}

/** Base forms that an ordinary reader knows, sorted. */
export function commonWords(): string[] {
  const easy = new Set(scowlWords(20));
  const everyday = new Set(scowlWords(35));
  const dropped = new Set(readEntries("common-drop.txt"));
  const chosen = [...everyday]
    .filter((word) => (easy.has(word) ? sensesOf(word).length > 0 : isKnown(word)))
    .filter((word) => !basesOf(word).some((base) => everyday.has(base.word)) && !dropped.has(word));
  return [...new Set([...chosen, ...readEntries("common-add.txt")])].sort();
}
