import { readFileSync } from "node:fs";
import { play } from "../../engine/rules/moves.ts";
import { openGame } from "../../engine/rules/opening.ts";
import { planGame } from "../../engine/rules/settings.ts";
import { alphabetWith, ENGLISH, findLanguage } from "../../engine/words/alphabet.ts";
import { builtInList } from "../../engine/words/built-in.ts";
import { Lexicon } from "../../engine/words/lexicon.ts";

const readData = (path) => readFileSync(new URL(`../../data/${path}`, import.meta.url), "utf8");

export function unwrap(result) {
  if (!result.ok) throw new Error(`${result.code}: ${result.detail}`);
  return result.value;
}

/** A shelf of distinct words of one length. */
export function shelfOf(words, lang) {
  const language = lang ? unwrap(findLanguage(lang)) : ENGLISH;
  const text = words.map((word) => `${word}\n`).join("");
  return { ...language, lexicon: new Lexicon(text, [...words[0]].length, alphabetWith(language.letters)) };
}

export function builtInWords(id, length) {
  return readData(`lists/${builtInList(id).contents.name}/${length}.txt`)
    .trimEnd()
    .split("\n");
}

export function builtInShelf(id, length) {
  const solved = JSON.parse(readData(`par/${builtInList(id).contents.name}/${length}.json`));
  return { ...shelfOf(builtInWords(id, length)), solved };
}

/** Opens a game on a shelf, in process. */
export function tableOn(shelf, settings = {}, { budget, recent } = {}) {
  const { alphabet, length, size } = shelf.lexicon;
  const plan = planGame(settings, { alphabet, lengths: [{ length, count: size }], entropy: "test", recent });
  return unwrap(openGame(unwrap(plan), shelf, budget));
}

export const guessLetter = (table, letter, mode) => unwrap(play(table, { letter, mode }));

export const wholeOf = ({ lexicon }) => ({ lexicon, words: lexicon.everyWord });
