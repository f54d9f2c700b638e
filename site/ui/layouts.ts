/** Where each letter's key goes. */

import { baseLanguage, type Script, writing } from "../lib/text.ts";

/** Each layout's rows from left to right, as on a phone, under the languages that use it. */
const LAYOUTS = {
  "en fr-CA": "qwertyuiop asdfghjkl zxcvbnm",
  "es gl fil": "qwertyuiop asdfghjklñ zxcvbnm",
  "sv fi": "qwertyuiopå asdfghjklöä zxcvbnm",
  "nb nn no": "qwertyuiopå asdfghjkløæ zxcvbnm",
  da: "qwertyuiopå asdfghjklæø zxcvbnm",
  tr: "qwertyuıopğü asdfghjklşi zxcvbnmöç",
  "de fr-CH cs sk hu hr bs sl sq": "qwertzuiop asdfghjkl yxcvbnm",
  fr: "azertyuiop qsdfghjklm wxcvbn",
  "ru kk": "йцукенгшщзх фывапролджэ ячсмитьбю",
  uk: "йцукенгшщзх фівапролджє ячсмитьбю",
  be: "йцукенгшўзх фывапролджэ ячсмітьбю",
  "sr mk": "љњертзѕуиопш асдфгхјклчћќ џцвбнмђѓж",
  el: "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
  he: "קראטופ שדגכעיחל זסבהנמצת",
  ar: "ضصثقفغعهخحج شسيبلاتنمكط ذءروزظد",
  fa: "ضصثقفغعهخحج شسیبلاتنمکگ ءظطژزرذدپوچ",
};
/** As many keys as a small phone takes in a row. */
const WIDEST = 11;

function layoutOf(tag: string, alphabet: string[]): string[][] | undefined {
  const named = (name: string) => Object.entries(LAYOUTS).find(([tags]) => tags.split(" ").includes(name));
  const rows = (named(tag) ?? named(baseLanguage(tag)))?.[1]
    .split(" ")
    .map((row) => [...row].filter((letter) => alphabet.includes(letter)));
  // A layout of another script has none of these letters.
  return rows?.every((row) => row.length) ? rows : undefined;
}

function evenRows(letters: string[], fewest: number): string[][] {
  const count = Math.max(fewest, Math.ceil(letters.length / 10));
  const edge = (row: number): number => Math.ceil((row * letters.length) / count);
  return Array.from({ length: count }, (_, row) => letters.slice(edge(row), edge(row + 1)));
}

/** Kana are learnt in groups of five, which even rows would cut up. With accents, a group is too wide. */
export const alphabeticalRows = ({ alphabet, accents }: Script): string[][] =>
  alphabet[0] === "あ" && !accents
    ? alphabet
        .join("")
        .split(/(?=[さなまら])/)
        .map((row) => [...row])
    : evenRows(alphabet, 3);

/**
 * The layout that the player's fingers know, which is that of the page's language, with the words' other letters
 * added. Words in another script bring their own. Each row is in reading order.
 */
export function usualRows(script: Script, page: string, browser: string): string[][] {
  const { lang, alphabet } = script;
  // The browser knows the region. An English page may also stand in for a language that the site lacks.
  const isBrowsers = [page, page === "en" ? lang : page].map(baseLanguage).includes(baseLanguage(browser));
  const own = layoutOf(lang, alphabet);
  const rows = layoutOf(isBrowsers ? browser : page, alphabet) ?? layoutOf("en", alphabet) ?? own;
  if (!rows) return alphabeticalRows(script);

  const isMissing = (letter: string): boolean => !rows.flat().includes(letter);
  for (const [index, row] of rows.entries())
    row.push(...(own?.[index].filter(isMissing).slice(0, WIDEST - row.length) ?? []));
  const rest = alphabet.filter(isMissing);
  // A few keys join the third row, where that saves a row.
  const few = rest.length % 10;
  if (rows[2].length + few < WIDEST) rows[2].push(...rest.splice(0, few));
  rows.push(...evenRows(rest, 0));
  return writing(script).dir === "rtl" ? rows.map((row) => row.reverse()) : rows;
}
