/** Reads a register as it is pasted. */

import * as t from "#messages/class";
import { tidy } from "../../../../engine/words/spelling.ts";
import { MAX_NAME_LENGTH } from "../../../../protocol/limits.ts";
import { shorten } from "../../../lib/refusals.ts";

const QUOTED = /^\s*"(.*)"\s*$/;
const BULLET = /^\s*(\d+[.)]|[-•*])\s*(?=[^\d\s])/u;
/** What a column of names is called, in the site's languages. */
const NAME_HEAD =
  /(^|\P{L})((sur|fore|first|last|full|vor|nach|familien)?names?|first|last|pupils?|students?|nombres?|apellidos?|alumn[oa]s?|(pré)?noms?|élèves?|schüler|(sobre)?nomes?|apelidos?|alun[oa]s?)($|\P{L})/iu;
/** A number, a date of birth, a form or an email address. */
const OTHER_DATA = /^\S*[\d@]/;

/** Splits at each separator that is outside quotes. */
const cellsOf = (line: string, separator: string): string[] =>
  line
    .split(new RegExp(`[${separator}](?=(?:[^"]*"[^"]*")*[^"]*$)`))
    .map((cell) => tidy(cell.replace(QUOTED, "$1").replace(BULLET, "")));

/** Where the first row is a header, the other rows, with only the columns that it calls names. */
function underHeader(rows: string[][]): string[][] {
  const [head = [], next] = rows;
  const isHeader = (row: string[]): boolean => row.some((cell) => NAME_HEAD.test(cell) && !/\d/.test(cell));
  if (!next || !isHeader(head) || isHeader(next)) return rows;
  // The last heading may cover both halves of "Smith, Ana".
  const isName = (_: string, at: number): boolean => NAME_HEAD.test(head[at] ?? head.at(-1));
  // A row of one cell has been typed below the pasted ones.
  return rows.slice(1).map((row) => (row.length === 1 ? row : row.filter(isName)));
}

/** A class must hold nothing but names, so the rest of a spreadsheet's row is left out. */
function nameIn(row: string[], joint: string): string {
  const cells = row.filter(Boolean);
  const name = cells.filter((cell) => !OTHER_DATA.test(cell)).join(joint);
  return name || (cells.find((cell) => /\p{L}/u.test(cell)) ?? cells[0] ?? "");
}

/** A pupil on each line, or a list on one line. A line with one comma is "Smith, Ana". */
export function namesIn(text: string): string[] {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim());
  const separator = ["\t", ";"].find((each) => text.includes(each)) ?? ",";
  const rows = lines.map((line) => cellsOf(line, separator));
  const isList = lines.length === 1 && (separator === ";" || (separator === "," && rows[0].length > 2));
  const names = isList
    ? cellsOf(lines[0], ",;")
    : underHeader(rows).map((row) => nameIn(row, separator === "," ? ", " : " "));
  return names.filter((name) => /[^\s\p{C}]/u.test(name));
}

/** Those of `names` that another of them, or one of `present`, has too. */
export function namesakesIn(names: string[], present: string[]): string[] {
  const { compare } = new Intl.Collator("en", { sensitivity: "base" });
  const sorted = [...present, ...names].sort(compare);
  const repeated = sorted.filter((name, at) => at > 0 && compare(sorted[at - 1], name) === 0);
  return [...new Set(repeated)].filter((name) => names.includes(name));
}

/** For a list in a sentence, where "Smith, Ana" would read as two pupils. */
export const withoutCommas = (names: string[]): string[] => names.map((name) => name.replaceAll(",", ""));

export function faultInNames(names: string[]): string | undefined {
  const long = names.find((name) => name.length > MAX_NAME_LENGTH);
  return long && t.nameTooLong({ name: shorten(long), limit: MAX_NAME_LENGTH });
}
