import { type Cause, cause } from "../causes.ts";
import { fail, ok, quote, type Result } from "../result.ts";
import { type Alphabet, FOREIGN } from "../words/alphabet.ts";
import { clustersOf, withMarkHolders } from "../words/clusters.ts";
import { BLANK, lengthOf, MAX_WORD_LENGTH, tidy } from "../words/spelling.ts";
import type { StartingBoard } from "./types.ts";

/** What a player knows: the pattern, and the keys that are in no cell. */
export interface Board {
  pattern: string;
  wrong: string[];
}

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

/** Every key that the board has settled, shown or wrong. */
export function guessedLetters({ pattern, wrong }: Board, alphabet: Alphabet): string[] {
  return [...shownLetters(pattern, alphabet), ...wrong];
}

/** Why a tidy word cannot be the answer on this board, or nothing when it can. It counts places as they are drawn. */
export function whyMisfit(word: string, board: Board, alphabet: Alphabet): Cause | undefined {
  const shown = alphabet.fold(board.pattern);
  const [cells, clusters] = [clustersOf(shown), clustersOf(alphabet.fold(word))];
  if (clusters.length !== cells.length) {
    return cause("other_length", { length: clusters.length, board: cells.length });
  }
  for (const [at, cluster] of clusters.entries()) {
    const [place, cell, [character]] = [at + 1, cells[at], cluster];
    if (cell.replace(BLANK, () => character) !== cluster) {
      return cause("place_taken", { place, character: withMarkHolders(cell) });
    }
    if (cell[0] !== BLANK) continue;
    if (!alphabet.letters.includes(character)) return cause("place_needs_letter", { place });
    if (board.wrong.includes(character)) return cause("wrong_letter", { character });
    if (shown.includes(character)) return cause("would_show", { place, character });
  }
  return undefined;
}
