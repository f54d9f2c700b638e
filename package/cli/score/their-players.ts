/** The two sides of a scored game, as a program plays them. This is the line protocol of docs/referee.md. */
import { quote } from "../../../engine/result.ts";
import type { Board } from "../../../engine/rules/board.ts";
import type { ListWords } from "../../../engine/rules/list-words.ts";
import { readTranscript } from "../../../engine/rules/transcript.ts";
import type { Exchange } from "../../../engine/rules/types.ts";
import { spellings } from "../../../engine/words/lexicon.ts";
import { Fault } from "../failure.ts";
import { readPrintedBoard } from "../printed-board.ts";
import { KEEP_OUTPUT_CLEAN, type Program } from "../program.ts";
import { type Guesser, type Host, positionOn } from "./players.ts";

/** A program sees only keys, so it need know nothing of capitals and accents. */
export function sendWords(program: Program, { lexicon: { alphabet, text } }: ListWords): void {
  program.tell(
    alphabet
      .fold(text)
      .split("\n")
      .slice(0, -1)
      .map((word) => `word ${word}`),
  );
}

export function theirGuesser(
  program: Program,
  { lexicon: { alphabet } }: ListWords,
  opening: Board,
): Guesser {
  program.tell([`new ${alphabet.fold(opening.pattern)}`]);
  return ({ pattern }) => program.ask(`board ${alphabet.fold(pattern)}`);
}

/** Each answer is checked against the words that are still possible. */
export function theirHost(program: Program, words: ListWords, opening: Board): Host {
  const { alphabet } = words.lexicon;
  const turns: Exchange[] = [];
  let board = opening;
  program.tell([`new ${alphabet.fold(opening.pattern)}`]);
  return async (guess) => {
    const line = await program.ask(`guess ${guess}`);
    turns.push({ guess, pattern: readPrintedBoard(line, opening.pattern) });
    const read = readTranscript({ start: opening, turns }, alphabet);
    if (!read.ok)
      throw new Fault(`answered "guess ${guess}" with ${quote(line)}. ${read.detail} ${KEEP_OUTPUT_CLEAN}`);
    const { claims } = read.value;
    const before = board;
    board = {
      pattern: claims[claims.length - 1].pattern,
      wrong: claims.filter(({ hit }) => !hit).map((claim) => claim.guess),
    };
    if (positionOn(words, board).words.length > 0) return { ...board, misses: board.wrong.length };
    const game = claims.map((claim) => `${claim.guess} ${claim.pattern}`).join(", ");
    const fitted = spellings(positionOn(words, before), 0, 3).join(", ");
    throw new Fault(
      `lied in turn ${turns.length}: no word fits ${game}. The turn before left words such as ${fitted}.`,
      "lie",
    );
  };
}
