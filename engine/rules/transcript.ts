/** Reads the turns that someone else's host answered. Whether the answers are true is for `check` to say. */
import { type Failure, fail, ok, quote, type Result } from "../result.ts";
import { type Alphabet, SHOWN } from "../words/alphabet.ts";
import { BLANK, lengthOf, tidy, whyUnplayable } from "../words/spelling.ts";
import { type Board, guessedLetters, readBoard, readLetter } from "./board.ts";
import type { Turn } from "./record.ts";
import type { CheckQuestion, Exchange } from "./types.ts";

/** A turn whose guess and pattern are folded to keys. */
export type Claim = Pick<Turn, "kind" | "guess" | "hit" | "pattern">;

/** Turns in which each board follows from the one before. */
export interface Transcript {
  length: number;
  opening: Board;
  claims: Claim[];
}

function atTurn(failure: Failure, at: number, part: keyof Exchange): Failure {
  const turn = at + 1;
  const values = { ...failure.values, turn };
  return { ...failure, detail: `Turn ${turn}: ${failure.detail}`, field: `turns.${at}.${part}`, values };
}

function readGuess(typed: string, alphabet: Alphabet): Result<Pick<Claim, "kind" | "guess">> {
  const word = tidy(typed);
  if (lengthOf(word) <= 1) {
    const letter = readLetter(typed, alphabet);
    return letter.ok ? ok({ kind: "letter", guess: letter.value }) : letter;
  }
  const cause = whyUnplayable(word, alphabet);
  if (cause) return fail("invalid_word", `${quote(typed)} cannot be played: ${cause.reason}.`, { cause });
  return ok({ kind: "word", guess: alphabet.fold(word) });
}

/** Why no host could answer a guess with this board, whatever its words. */
function whyImpossible(before: string, { kind, guess, pattern }: Omit<Claim, "hit">): string | undefined {
  const earlier = [...before];
  for (const [at, cell] of [...pattern].entries()) {
    if (cell === earlier[at]) continue;
    if (earlier[at] !== BLANK) return `changes the ${quote(earlier[at])} in place ${at + 1}`;
    if (cell !== guess && !(kind === "word" && pattern === guess)) {
      return `newly shows ${quote(cell)} in place ${at + 1}, but the guess was ${quote(guess)}`;
    }
  }
  return undefined;
}

function readAnswer(
  typed: string,
  before: string,
  guess: Pick<Claim, "kind" | "guess">,
  alphabet: Alphabet,
): Result<Claim> {
  const pattern = alphabet.fold(tidy(typed));
  if (lengthOf(pattern) !== lengthOf(before)) {
    const detail = `the board ${quote(typed)} has length ${lengthOf(pattern)}, not ${lengthOf(before)}.`;
    return fail("invalid_field", detail);
  }
  const reason = whyImpossible(before, { ...guess, pattern });
  if (reason) return fail("contradictory_board", `the board ${quote(typed)} ${reason}.`);
  return ok({ ...guess, pattern, hit: guess.kind === "word" ? pattern === guess.guess : pattern !== before });
}

/** Without `start`, the game began with blanks, and with the spaces and punctuation of the first turn's board. */
function readOpening({ length, start, turns }: CheckQuestion, alphabet: Alphabet): Result<Board> {
  const first = [...tidy(turns[0]?.pattern ?? "")];
  if (!start && length === undefined && first.length === 0) {
    return fail("invalid_field", 'Give "length", or a first turn with a board.', { field: "length" });
  }
  const shapeAt = (place: number): string =>
    first[place] && alphabet.codeOfCharacter(first[place]) === SHOWN ? first[place] : BLANK;
  const shape = Array.from({ length: length ?? first.length }, (_, place) => shapeAt(place)).join("");
  const fitsLength = length === undefined || first.length === length;
  const board = readBoard(start ?? { pattern: fitsLength ? shape : BLANK.repeat(length) }, alphabet);
  if (!board.ok) return board;
  const pattern = alphabet.fold(board.value.pattern);
  if (length === undefined || length === lengthOf(pattern)) return ok({ ...board.value, pattern });
  const detail = `"length" is ${length}, but "start" has ${lengthOf(pattern)} characters.`;
  return fail("conflicting_fields", detail, { field: "length" });
}

/** Checks the form of every turn. A failure names its turn, counted from 1. */
export function readTranscript(question: CheckQuestion, alphabet: Alphabet): Result<Transcript> {
  const opening = readOpening(question, alphabet);
  if (!opening.ok) return opening;
  const guessedWhen = new Map(
    guessedLetters(opening.value, alphabet).map((key) => [key, "before the start"]),
  );
  const claims: Claim[] = [];
  for (const [at, turn] of question.turns.entries()) {
    const before = (claims.at(-1) ?? opening.value).pattern;
    if (!before.includes(BLANK)) {
      const detail = `${quote(turn.guess)} comes after the end, since the board ${quote(before)} is full.`;
      return atTurn(fail("invalid_field", detail), at, "guess");
    }
    const read = readGuess(turn.guess, alphabet);
    if (!read.ok) return atTurn(read, at, "guess");
    const { guess } = read.value;
    const when = guessedWhen.get(guess);
    if (when)
      return atTurn(fail("invalid_field", `${quote(guess)} was already guessed ${when}.`), at, "guess");
    guessedWhen.set(guess, `in turn ${at + 1}`);
    const claim = readAnswer(turn.pattern, before, read.value, alphabet);
    if (!claim.ok) return atTurn(claim, at, "pattern");
    claims.push(claim.value);
  }
  return ok({ length: lengthOf(opening.value.pattern), opening: opening.value, claims });
}
