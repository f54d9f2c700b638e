/** Reads a register as it is pasted. */

import Papa from "papaparse";
import * as t from "#messages/class";
import { nameKey } from "../../../../engine/words/labels.ts";
import { tidy } from "../../../../engine/words/spelling.ts";
import { MAX_NAME_LENGTH } from "../../../../protocol/limits.ts";
import { shorten } from "../../../lib/refusals.ts";

const BULLET = /^\s*(\d+[.)]|[-•*])\s*(?=[^\d\s])/u;
/** What a column of names is called, in the site's languages. */
const NAME_HEAD =
  /(^|\P{L})((sur|fore|first|last|full|vor|nach|familien)?names?|first|last|pupils?|students?|nombres?|apellidos?|alumn[oa]s?|(pré)?noms?|élèves?|schüler|(sobre)?nomes?|apelidos?|alun[oa]s?)($|\P{L})/iu;
/** A number, a date of birth, a form or an email address. */
const OTHER_DATA = /^\S*[\d@]/;

function rowsOf(text: string, delimiter: string): string[][] {
  // A space that is typed after a comma would hide the quote that follows it.
  const csv = text.replace(/(^|[,;]) +"/gm, '$1"');
  const options = { delimiter, skipEmptyLines: "greedy" } as const;
  const quoted = Papa.parse<string[]>(csv, options);
  // Quotes that are not CSV's, such as a nickname's, are part of the name.
  const { data } = quoted.errors.length ? Papa.parse<string[]>(text, { ...options, fastMode: true }) : quoted;
  return data.map((row) => row.map((cell) => tidy(cell.replace(BULLET, ""))));
}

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
  const separator = ["\t", ";"].find((each) => text.includes(each)) ?? ",";
  const rows = rowsOf(text, separator);
  const isList = rows.length === 1 && (separator === ";" || (separator === "," && rows[0].length > 2));
  const names = isList
    ? rowsOf(text.replaceAll(";", ","), ",")[0]
    : underHeader(rows).map((row) => nameIn(row, separator === "," ? ", " : " "));
  return names.filter((name) => /[^\s\p{C}]/u.test(name));
}

/** Those of `names` that an earlier one, or one of `present`, has too. */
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
