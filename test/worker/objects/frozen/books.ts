import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { strategyLetter } from "../../../../engine/search/strategy.ts";
import { listWordsOf } from "../../../support/engine.ts";
import { familiesOf } from "../../../support/naive.ts";

/** The most misses that a player who follows a book can be made to take. It changes if keys are read differently. */
export function worstCaseOf(words, book) {
  const { lexicon } = listWordsOf(words);
  const indexes = new Map(words.map((word, index) => [word, index]));
  function from(left, guessed) {
    if (left.length === 1) return 0;
    const position = { lexicon, words: Int32Array.from(left, (word) => indexes.get(word)) };
    const letter = strategyLetter(position, guessed, book);
    const families = familiesOf(left, guessed, letter);
    return Math.max(...families.map((family) => +!family.hit + from(family.words, [...guessed, letter])));
  }
  return from(words, []);
}

/** A digest of each folder of built-in words and books. Stored games name these, so they may never change. */
export function dataDigests() {
  const folders = ["data/lists", "data/par"].flatMap((parent) =>
    readdirSync(parent, { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => `${parent}/${name}`),
  );
  const digestOf = (folder) =>
    readdirSync(folder)
      .sort()
      .reduce(
        (hash, file) => hash.update(file).update(readFileSync(`${folder}/${file}`)),
        createHash("sha256"),
      )
      .digest("hex");
  return Object.fromEntries(folders.map((folder) => [folder, digestOf(folder)]));
}
