/** Boards as other people's programs print them. */
import { BLANK, lengthOf } from "../../engine/words/spelling.ts";

const OTHER_BLANKS = /[-–—*?.]/g;
const LIST_OF_CELLS = /^\[.*\]$|^(.,\s*)+.$/u;

/** Whether a text has a space between every two places. */
const isSpread = (text: string): boolean => text.split(/\s+/).every((cell) => lengthOf(cell) === 1);

/** In a spread phrase, only a wider gap is a space. */
function closeUp(text: string): string {
  return isSpread(text) ? text.replace(/\s+/g, (gap) => (gap.length > 1 ? " " : "")) : text;
}

/**
 * A pattern, from `-e--`, `_ E _ _`, `_ e_ _` or `['_', 'e', '_', '_']`. `literal` holds the spaces and punctuation
 * that are part of the word, and so are neither layout nor blanks.
 */
export function readPrintedBoard(printed: string, literal: string): string {
  const text = printed.trim().replace(/^(["'])(.*)\1$/, "$2");
  const cells = LIST_OF_CELLS.test(text) ? text.replace(/[[\]"',]/g, "").trim() : text;
  const closed = literal.includes(" ") ? closeUp(cells) : cells.replace(/\s/g, "");
  return closed.replace(OTHER_BLANKS, (mark) => (literal.includes(mark) ? mark : BLANK));
}
