import * as t from "#messages/common";
import { clustersOf } from "../../engine/words/clusters.ts";
import { classDisplay } from "./display.ts";

/** A tag without its region or script: `pt` for `pt-BR`. */
export const baseLanguage = (tag: string): string => tag.split("-")[0];

/** Upper case that keeps one letter one letter: ß becomes ẞ, and Georgian has none. A class may turn it off. */
export function capitals(text: string, lang: string): string {
  if (classDisplay.smallLetters) return text;
  return [...text]
    .map((character) => {
      const capital = character === "ß" ? "ẞ" : character.toLocaleUpperCase(lang);
      return capital.length === character.length && !/\p{sc=Geor}/u.test(character) ? capital : character;
    })
    .join("");
}

/** The board as a screen reader should say it: letter by letter, each with its marks. A blank's follow its name. */
export function spellOut(pattern: string, lang: string): string {
  const names: Record<string, string> = t.signs;
  return clustersOf(capitals(pattern, lang).replace(/[\u200c\u200d](?!\p{ExtPict})/gu, ""))
    .map((cluster) => (cluster[0] in names ? `${names[cluster[0]]} ${cluster.slice(1)}`.trim() : cluster))
    .join(", ");
}

/** What a game says of its language. */
export interface Script {
  lang: string;
  alphabet: string[];
  accents?: "count";
}

/** The attributes of an element that holds a game's letters. */
export function writing({ lang, alphabet }: Script): { lang: string; dir: "ltr" | "rtl" } {
  return { lang, dir: /[\p{sc=Hebr}\p{sc=Arab}]/u.test(alphabet.join("")) ? "rtl" : "ltr" };
}

/** The key that most likely plays a character. Only for looks: the server has the last word. */
export function keyOf(character: string, { lang, alphabet, accents }: Script): string {
  const letter = character.normalize().toLocaleLowerCase(lang);
  return accents || alphabet.includes(letter) ? letter : letter.normalize("NFD")[0];
}

/** A guess as a sentence names it. */
export const nameGuess = (
  { kind, guess }: { kind: "letter" | "word"; guess: string },
  lang: string,
): string => (kind === "letter" ? t.letter({ letter: capitals(guess, lang) }) : t.quoted({ word: guess }));

/** The same, for a guess as it is sent. */
export const nameSentGuess = (
  { letter, word = "" }: { letter?: string; word?: string },
  lang: string,
): string => nameGuess({ kind: letter ? "letter" : "word", guess: letter ?? word }, lang);
