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
  const first = [...alphabet.lowerCase(lexicon.spelling(words[0]))];
  const cells = [...pattern];
  const accented = new Map<number, number>();
  // Words on one board have their code units in the same places.
  for (let place = 0, unit = 0; place < length; unit += cells[place++].length) {
    const code = codes[words[0] * length + place];
    if (code === SHOWN || cells[place] === first[place] || (cells[place] === BLANK && code !== letter))
      continue;
    cells[place] = alphabet.letters[code];
    if (cells[place] !== first[place]) accented.set(unit, place);
  }
  const agreed = accented.size > 0 ? lexicon.agreedOffsets(words, [...accented.keys()]) : [];
  for (const [unit, place] of accented) if (agreed.includes(unit)) cells[place] = first[place];
  return cells.join("");
}

/** The full board of one word. */
export function solvedPattern(spelling: string, alphabet: Alphabet): string {
  const lower = [...alphabet.lowerCase(spelling)];
  return [...spelling]
    .map((cell, place) => (alphabet.codeOfCharacter(cell) === SHOWN ? cell : lower[place]))
    .join("");
}
