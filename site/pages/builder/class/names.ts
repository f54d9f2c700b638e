/** Reads a register as it is pasted. */

import * as t from "#messages/class";
import { nameKey } from "../../../../engine/words/labels.ts";
import { tidy } from "../../../../engine/words/spelling.ts";
import { MAX_NAME_LENGTH } from "../../../../protocol/limits.ts";
import { shorten } from "../../../lib/refusals.ts";
import { type Cells, cellsIn } from "./cells.ts";
import { isWrittenLike, mayBeName, underHeader, withoutHeader } from "./name-columns.ts";

const BULLET = /^(\(?\d+[.):]|\p{Ll}\)|[-–•·*])\s*(?=[^\d\s])/u;
/** Only at the start of a line is a bare number a bullet. Further on, it begins a date or an address. */
const LINE_NUMBER = /^\d+ (- )?(?=\p{L})/u;
const DATE_OR_EMAIL = /\S+@\S+|\(?\d+[-./]\d+[-./]\d+\)?/g;

const cleaned = (cell: string, at: number): string =>
  (at ? tidy(cell) : tidy(cell).replace(LINE_NUMBER, "")).replace(BULLET, "");

/** Puts a line such as "1. Ana 2. Ben" or "Ana, Ben and Cem" in the form of any other list. */
function spelledOut(text: string): string {
  if (/[\n\t]/.test(text.trim())) return text;
  if (/^\s*\d+[.)]/.test(text)) return text.replace(/[,;]? +(?=\d+[.)] )/g, "\n");
  if (/[、，]/.test(text)) return text.replace(/[、，]/g, "\n");
  return text.includes(",") ? text.replace(/,? (and|und|et|&) /, ", ") : text;
}

/** The names, where each cell is a pupil of its own. A line with one comma is "Smith, Ana". */
function listIn({ rows, separator, isTyped }: Cells): string[] | undefined {
  const cells = rows.flat().filter(Boolean);
  const isLong = (row: string[]): boolean => row.filter(Boolean).length > 2;
  const isList =
    rows.length === 1 ? separator === ";" || isLong(rows[0]) : isTyped && rows.slice(0, -1).every(isLong);
  const isName = (cell: string): boolean =>
    separator === "\t" ? isWrittenLike(cells[0], cell) : mayBeName(cell);
  // With more than the odd other cell, it is one pupil's row.
  if (!isList || cells.filter(isName).length <= cells.length * 0.75) return undefined;
  const isMixed = separator === ";" && !cells.every((cell) => cell.split(",").length === 2);
  return isMixed ? cells.flatMap((cell) => cell.split(",")) : cells;
}

function nameIn(row: string[], joint: string): string {
  return row.filter(mayBeName).join(joint) || (row.find((cell) => /\p{L}/u.test(cell)) ?? row[0] ?? "");
}

/** A pupil on each line, a spreadsheet's rows, or a list with commas. */
export function namesIn(text: string): string[] {
  const cells = cellsIn(spelledOut(text));
  const [only, ...others] = cells.rows.flat();
  // A spreadsheet's one cell may hold the whole list.
  if (!others.length && only?.includes("\n")) return namesIn(only);
  const rows = cells.rows.map((row) => row.map(cleaned));
  const headed = underHeader(rows);
  const list = headed ? undefined : listIn({ ...cells, rows });
  const joint = cells.separator === "," ? ", " : " ";
  const names =
    list ?? (headed ?? (cells.isTyped ? rows : withoutHeader(rows))).map((row) => nameIn(row, joint));
  return names
    .map((name) => tidy(name.replace(DATE_OR_EMAIL, "")))
    .filter((name) => /[^\s\p{C}]/u.test(name));
}

/** Those of `names` that an earlier one, or one of the `present` labels, has too. They will get a number. */
export function namesakesIn(names: string[], present: string[]): string[] {
  const keys = [...present, ...names].map(nameKey);
  return [...new Set(names.filter((name, at) => keys.indexOf(nameKey(name)) < present.length + at))];
}

/** For a list in a sentence, where "Smith, Ana" would read as two pupils. */
export const withoutCommas = (names: string[]): string[] => names.map((name) => name.replaceAll(",", ""));

export function faultInNames(names: string[]): string | undefined {
  const long = names.find((name) => name.length > MAX_NAME_LENGTH);
  return long && t.nameTooLong({ name: shorten(long), limit: MAX_NAME_LENGTH });
}
