import type { Par } from "../../engine/rules/types.ts";

export const formatCount = (count: number): string => count.toLocaleString("en");

export const plural = (count: number, one: string, many = `${one}s`): string =>
  `${formatCount(count)} ${count === 1 ? one : many}`;

export const formatMisses = (count: number): string => plural(count, "miss", "misses");

export const formatTimes = (count: number): string => ["once", "twice"][count - 1] ?? `${count} times`;

export const formatPar = ({ atLeast, atMost }: Par): string =>
  atLeast === atMost ? `${atMost}` : `${atLeast}–${atMost}`;

/** Upper case that keeps one letter one letter: ß stays ß, and Georgian has no capitals. */
export function capitals(text: string, lang: string): string {
  return [...text]
    .map((character) => {
      const capital = character.toLocaleUpperCase(lang);
      return capital.length === character.length && !/\p{sc=Geor}/u.test(character) ? capital : character;
    })
    .join("");
}

/** The board as a screen reader should say it, letter by letter. */
export function spellOut(pattern: string, lang: string): string {
  const names: Record<string, string> = { _: "blank", " ": "space", "-": "hyphen", "'": "apostrophe" };
  return [...capitals(pattern, lang)].map((character) => names[character] ?? character).join(", ");
}

/** What a game says of its language. */
export interface Script {
  lang: string;
  alphabet: string[];
}

/** The attributes of an element that holds a game's letters. */
export function writing({ lang, alphabet }: Script): { lang: string; dir: "ltr" | "rtl" } {
  return { lang, dir: /[\p{sc=Hebr}\p{sc=Arab}]/u.test(alphabet.join("")) ? "rtl" : "ltr" };
}

/** The key that most likely plays a character. Only for looks: the server has the last word. */
export function keyOf(character: string, { lang, alphabet }: Script): string {
  const letter = character.toLocaleLowerCase(lang);
  return alphabet.includes(letter) ? letter : letter.normalize("NFD")[0];
}
