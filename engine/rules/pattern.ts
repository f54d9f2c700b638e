/** Draws boards. */
import { type Alphabet, SHOWN } from "../words/alphabet.ts";
import type { Position } from "../words/lexicon.ts";
import { BLANK } from "../words/spelling.ts";

/** The board of a word on which only these keys have been guessed. */
export function patternOf(word: string, alphabet: Alphabet, keys: readonly string[]): string {
  return [...alphabet.fold(word)]
    .map((cell) => (keys.includes(cell) || alphabet.codeOfCharacter(cell) === SHOWN ? cell : BLANK))
    .join("");
}

/**
 * The pattern with a letter put wherever the position's words have it, and with each accent on which they all
 * agree. Without a letter, only the accents are brought up to date.
 */
export function redraw(pattern: string, { lexicon, words }: Position, letter = -1): string {
  const { alphabet, codes, length } = lexicon;
  if (lexicon.isPlain) return withLetter(pattern, lexicon.spelling(words[0]), alphabet.letters[letter]);
  const cellsOf = (word: number): string[] => [...alphabet.lowerCase(lexicon.spelling(word))];
  const first = cellsOf(words[0]);
  const cells = [...pattern];
  for (let place = 0; place < length; place++) {
    const code = codes[words[0] * length + place];
    if (code === SHOWN || (cells[place] === BLANK && code !== letter)) continue;
    const key = alphabet.letters[code];
    const isAgreed = first[place] === key || words.every((word) => cellsOf(word)[place] === first[place]);
    cells[place] = isAgreed ? first[place] : key;
  }
  return cells.join("");
}

/** `redraw` where there are no accents. A pattern and its word have their code units in the same places. */
function withLetter(pattern: string, word: string, key: string | undefined): string {
  if (key === undefined || !word.includes(key)) return pattern;
  let drawn = "";
  for (let at = 0; at < word.length; at++) drawn += word[at] === key ? key : pattern[at];
  return drawn;
}

/** The full board of one word. */
export function solvedPattern(spelling: string, alphabet: Alphabet): string {
  const lower = [...alphabet.lowerCase(spelling)];
  return [...spelling]
    .map((cell, place) => (alphabet.codeOfCharacter(cell) === SHOWN ? cell : lower[place]))
    .join("");
}
