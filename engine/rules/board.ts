import { type Cause, cause } from "../causes.ts";
import { fail, ok, quote, type Result } from "../result.ts";
import { type Alphabet, FOREIGN, SHOWN } from "../words/alphabet.ts";
import type { Lexicon, Position, WordSet } from "../words/lexicon.ts";
import { BLANK, lengthOf, MAX_WORD_LENGTH, tidy } from "../words/spelling.ts";
import type { StartingBoard } from "./types.ts";

/** What a player knows: the pattern, and the keys that are in no cell. */
export interface Board {
  pattern: string;
  wrong: string[];
}

const OPEN = FOREIGN;

/** The key that a typed letter plays. */
export function readLetter(typed: string, alphabet: Alphabet): Result<string> {
  const letter = tidy(typed);
  const key = lengthOf(letter) === 1 ? alphabet.letters[alphabet.codeOfCharacter(letter)] : undefined;
  if (key) return ok(key);
  return fail(
    "invalid_letter",
    `${quote(typed)} is not one letter of the alphabet ${alphabet.letters.join("")}.`,
    { values: { letter: typed } },
  );
}

/** Checks a board that a caller wrote. */
export function readBoard(given: StartingBoard, alphabet: Alphabet): Result<Board> {
  const pattern = tidy(given.pattern);
  const length = lengthOf(pattern);
  if (length < 1 || length > MAX_WORD_LENGTH) {
    const detail = `pattern has ${length} characters; it needs 1 to ${MAX_WORD_LENGTH}.`;
    return fail("invalid_field", detail, { field: "pattern" });
  }
  const foreign = [...pattern].find((character) => alphabet.codeOfCharacter(character) === FOREIGN);
  if (foreign)
    return fail("invalid_letter", `${quote(foreign)} in the pattern is not in the list's alphabet.`);

  const shown = shownLetters(pattern, alphabet);
  const wrong = new Set<string>();
  for (const typed of typeof given.wrong === "string"
    ? tidy(given.wrong).replace(/[ ,]/g, "")
    : (given.wrong ?? [])) {
    const letter = readLetter(typed, alphabet);
    if (!letter.ok) return letter;
    if (shown.includes(letter.value)) {
      return fail(
        "contradictory_board",
        `${quote(letter.value)} is both shown on the board and listed as wrong.`,
      );
    }
    wrong.add(letter.value);
  }
  return ok({ pattern, wrong: [...wrong] });
}

/** The keys that a pattern shows, each once, from left to right. */
export function shownLetters(pattern: string, alphabet: Alphabet): string[] {
  const keys = [...pattern].map((character) => alphabet.letters[alphabet.codeOfCharacter(character)]);
  return [...new Set(keys)].filter((key) => key !== undefined);
}

/** Whether a pattern shows a key, with or without an accent. Unlike `shownLetters`, it allocates nothing. */
export function shows(pattern: string, key: string, alphabet: Alphabet): boolean {
  const code = alphabet.codeOfCharacter(key);
  for (let at = 0; at < pattern.length; at++)
    if (alphabet.codeOf(pattern.charCodeAt(at)) === code) return true;
  return false;
}

/** Every key that the board has settled, shown or wrong. */
export function guessedLetters({ pattern, wrong }: Board, alphabet: Alphabet): string[] {
  return [...shownLetters(pattern, alphabet), ...wrong];
}

/** The board of a word before any guess. */
export function shapeOf(word: string, alphabet: Alphabet): string {
  return [...word]
    .map((character) => (alphabet.codeOfCharacter(character) === SHOWN ? character : BLANK))
    .join("");
}

/** Why a tidy word cannot be the answer on this board, or nothing when it can. */
export function whyMisfit(word: string, board: Board, alphabet: Alphabet): Cause | undefined {
  const cells = [...alphabet.fold(board.pattern)];
  const characters = [...alphabet.fold(word)];
  if (characters.length !== cells.length) {
    return cause("other_length", { length: characters.length, board: cells.length });
  }
  for (const [at, character] of characters.entries()) {
    const place = at + 1;
    if (cells[at] !== BLANK) {
      if (cells[at] !== character) return cause("place_taken", { place, character: cells[at] });
    } else if (!alphabet.letters.includes(character)) return cause("place_needs_letter", { place });
    else if (board.wrong.includes(character)) return cause("wrong_letter", { character });
    else if (cells.includes(character)) return cause("would_show", { place, character });
  }
  return undefined;
}

/** The lexicon's words that fit a board of its length. */
export function wordsFitting(lexicon: Lexicon, board: Board): WordSet {
  const { alphabet, codes, length, size } = lexicon;
  if (!lexicon.hasShapes && board.wrong.length === 0 && board.pattern === BLANK.repeat(length)) {
    return lexicon.everyWord;
  }
  const cells = [...board.pattern];
  const wanted = Uint8Array.from(cells, (cell) => (cell === BLANK ? OPEN : alphabet.codeOfCharacter(cell)));
  // How each code would look on this board.
  const looks = new Uint8Array(256).fill(OPEN);
  for (const key of guessedLetters(board, alphabet)) {
    looks[alphabet.codeOfCharacter(key)] = alphabet.codeOfCharacter(key);
  }
  looks[SHOWN] = SHOWN;

  const fitting = new Int32Array(size);
  let count = 0;
  for (let word = 0; word < size; word++) {
    let place = 0;
    while (place < length && looks[codes[word * length + place]] === wanted[place]) place++;
    if (place === length) fitting[count++] = word;
  }
  if (!wanted.includes(SHOWN)) return fitting.subarray(0, count);
  // The codes do not tell a hyphen from a space.
  return fitting
    .subarray(0, count)
    .filter((word) =>
      [...lexicon.spelling(word)].every((cell, place) => wanted[place] !== SHOWN || cell === cells[place]),
    );
}

/** The position without the words that play like any of these spellings. */
export function withoutWords({ lexicon, words }: Position, spellings: readonly string[]): Position {
  if (spellings.length === 0) return { lexicon, words };
  const { alphabet, codes, length } = lexicon;
  const folds = new Set(spellings.map((spelling) => alphabet.fold(spelling)));
  // Folding every word of a large list would be slow, so a hash of the codes picks the suspects.
  const hash = (from: Uint8Array, start: number): number => {
    let sum = 0;
    for (let place = 0; place < length; place++) sum = (Math.imul(sum, 61) + from[start + place]) | 0;
    return sum;
  };
  const suspects = new Set([...folds].map((fold) => hash(alphabet.codesOf(fold), 0)));
  const isNamed = (word: number): boolean =>
    suspects.has(hash(codes, word * length)) && folds.has(alphabet.fold(lexicon.spelling(word)));
  return { lexicon, words: words.filter((word) => !isNamed(word)) };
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
