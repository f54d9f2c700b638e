/** Reads games as a student's program prints them, with a guess and a board on each line, or as `score` traces them. */
import { createReadStream } from "node:fs";
import { stripVTControlCharacters } from "node:util";
import { decode } from "../../../engine/reader/decode.ts";
import { quote } from "../../../engine/result.ts";
import type { Exchange } from "../../../engine/rules/types.ts";
import { BLANK, lengthOf } from "../../../engine/words/spelling.ts";
import { LineError } from "../failure.ts";
import { readPrintedBoard } from "../printed-board.ts";
import { reasonOf } from "../system-errors.ts";

const MAX_BYTES = 16 * 2 ** 20;
const LONGEST_LINE = 500;
const TURN_NUMBER = /^(?:turn\s*)?\d+[.):]?\s+/i;
const LABELS = /(?<!\S)(?:guess|letter|board|pattern|word)\s*[:=]\s*/gi;
/** A guess that may hold spaces and ends at a colon, or one that ends at any separator. */
const TURN =
  /^["']?(\p{L}[\p{L}\p{M} '-]*?)["']?\s*:(.+)$|^["']?(\p{L}[\p{L}\p{M}]*)["']?(?:\s*(?:[-=]+>|[→=,;|])|\s)(.+)$/u;
/** Only a board that is not written as spread dashes shows that the dash before it is no blank. */
const DASH_THEN_BOARD = /^- (?:.*_|\S{2,}$)/;

const TRACED_GAME = /^> new [^\p{L}]+$/u;

interface Line {
  line: number;
  text: string;
}

export interface PrintedGame {
  /** The blank board, if it was printed before the first guess. */
  opening?: string;
  turns: (Exchange & { line: number })[];
}

/** A file's text, or that of standard input for "-". PowerShell's `>` writes UTF-16, so the encoding is sniffed. */
export async function readText(path: string): Promise<string> {
  const name = path === "-" ? "standard input" : path;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_BYTES) throw new Error("it is over 16 MiB");
    }
    return decode(Buffer.concat(chunks)).text;
  } catch (error) {
    throw new Error(`Cannot read ${name}: ${reasonOf(error)}.`);
  }
}

function splitLine(text: string): { guess?: string; board: string } {
  const bare = text.replace(TURN_NUMBER, "").replace(LABELS, "");
  const turn = TURN.exec(bare);
  return turn ? { guess: turn[1] ?? turn[3], board: (turn[2] ?? turn[4]).trim() } : { board: bare };
}

/** Whatever is neither sent nor read is left out: the program's standard error, and the table of scores. */
function readTrace(lines: Line[]): PrintedGame[] {
  const games: Required<PrintedGame>[] = [];
  let guess: string | undefined;
  for (const { line, text } of lines) {
    const game = games.at(-1);
    if (text.startsWith("> board "))
      throw new LineError(
        `Line ${line}: this is the trace of a guesser, and only a host's answers can be checked.`,
        line,
      );
    if (TRACED_GAME.test(text)) games.push({ opening: text.slice("> new ".length), turns: [] });
    else if (text.startsWith("> guess ")) guess = text.slice("> guess ".length);
    else if (text.startsWith("< ")) {
      if (!game || !guess)
        throw new LineError(`Line ${line}: ${quote(text.slice(2))} answers no guess.`, line);
      game.turns.push({ guess, pattern: readPrintedBoard(text.slice(2), game.opening), line });
      guess = undefined;
    }
  }
  return games.filter(({ turns }) => turns.length > 0);
}

/** A game begins after a full board, or with a blank board on a line of its own. */
function readTurns(printed: Line[], marks: string): PrintedGame[] {
  const lines = printed.map((each) => ({ ...each, ...splitLine(each.text.slice(0, LONGEST_LINE)) }));
  const dashSeparates = lines.some(({ guess, board }) => guess && DASH_THEN_BOARD.test(board));
  // Where the blanks are not underscores, a dash or a dot may be one, whatever the list holds.
  const literal = lines.some(({ board }) => board.includes(BLANK)) ? marks : marks.replace(/[^ ]/g, "");

  const games: PrintedGame[] = [];
  let game: PrintedGame | undefined;
  for (const [at, { line, text, guess, board }] of lines.entries()) {
    const pattern = readPrintedBoard(guess && dashSeparates ? board.replace(/^- /, "") : board, literal);
    const isBoard = [...pattern].every((cell) => /[_\p{L}\p{M}]/u.test(cell) || marks.includes(cell));
    if (isBoard && guess && [1, lengthOf(pattern)].includes(lengthOf(guess))) {
      game ??= { turns: [] };
      if (game.turns.push({ guess, pattern, line }) === 1) games.push(game);
      if (!pattern.includes(BLANK)) game = undefined;
    } else if (isBoard && !guess && /^\P{L}+$/u.test(pattern) && (at === 0 || lines[at + 1]?.guess)) {
      game = { opening: pattern, turns: [] };
    } else
      throw new LineError(
        `Line ${line}: ${quote(text)} is not a guess and a board, such as "e -e--". Print other lines to standard error, or begin them with #.`,
        line,
      );
  }
  return games;
}

/** `marks` holds the characters other than letters that the list's words have. */
export function readPrintedGames(text: string, marks: string): PrintedGame[] {
  const lines = stripVTControlCharacters(text)
    .normalize()
    .split(/\r\n?|\n/)
    .map((each, at) => ({ line: at + 1, text: each.trim() }))
    .filter((each) => each.text !== "" && !each.text.startsWith("#"));
  const games = lines.some((each) => TRACED_GAME.test(each.text))
    ? readTrace(lines)
    : readTurns(lines, marks);
  if (games.length > 0) return games;
  throw new Error('The transcript has no turns. Write a guess and a board on each line, such as "e -e--".');
}
