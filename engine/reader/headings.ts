import { isNamed, normalName } from "./column-names.ts";
import { countWords, hasLetter, isFilled, isNumber, share } from "./lines.ts";
import { MARKER } from "./markers.ts";
import { type Row, readUntil, type Table } from "./types.ts";

const MAX_ROWS_ABOVE_HEADER = 10;
const MAX_TITLE_ROWS = 3;
const MAX_NAME_WORDS = 4;
const MAX_HEADER_CELLS = 1_000;
const ROWS_SEARCHED_FOR_GAPS = 100_000;

/** How many of the first rows are not data, and the header, which is the last of them. */
type Headings = { count: number; header?: Row };

const filledCells = (row: Row): string[] => row.cells.filter(isFilled);
const isCapitalised = (cell: string): boolean => /^[^\p{Ll}]/u.test(cell.trim());

function isMarked(row: Row): boolean {
  const first = filledCells(row)[0].trim();
  return row.marked || MARKER.test(first) || (isNumber(first) && row.cells.length > 1);
}

/** The less a row's names say, the more its looks must set it apart from the rows around it. */
function namesColumns(rows: Row[], index: number): boolean {
  const row = rows[index];
  const cells = filledCells(row);
  if (row.marked || cells.length > MAX_HEADER_CELLS) return false;
  const below = rows.slice(index + 1);
  const topsTable =
    row.afterBlank || rows.slice(0, index).every((above) => filledCells(above).length < cells.length);
  if (cells.length === 1) {
    // In a plain list "word" may be just that, so it has to look like a heading.
    const isHeading =
      isNamed(cells[0], "word") && (isCapitalised(cells[0]) || normalName(cells[0]) === "words");
    return topsTable && index <= 1 && isHeading && share(below, (row) => filledCells(row).length === 1) > 0.5;
  }

  const usual = cells.filter((cell) => isNamed(cell));
  const hasCapitals = usual.every(isCapitalised);
  const hasWordName = usual.some((cell) => isNamed(cell, "word"));
  if (usual.length * 2 > cells.length && hasWordName && hasCapitals && index <= MAX_TITLE_ROWS) return true;
  if (usual.length === 0 || below.length === 0 || !topsTable) return false;
  if (!hasCapitals && share(below, ({ cells }) => cells.length === row.cells.length) <= 0.8) return false;
  if (usual.length >= 2 && (hasWordName || usual.length * 2 > cells.length)) return true;
  if (cells.some((cell) => countWords(cell) > MAX_NAME_WORDS)) return false;
  const isLowerCase = (row: Row): boolean => filledCells(row).some((cell) => !isCapitalised(cell));
  return hasWordName || (!isLowerCase(row) && share(below, isLowerCase) > 0.5);
}

/** Whether the first row alone has text in a column of numbers. */
function headsNumbers([first, ...rest]: Row[]): boolean {
  const isNumeric = (column: number): boolean => rest.every(({ cells }) => isNumber(cells[column]));
  const headsOne = first.cells.some((cell, column) => hasLetter(cell) && isNumeric(column));
  return rest.length >= 2 && filledCells(first).length > 1 && headsOne;
}

function hasOneGap(table: Table): boolean {
  let [rows, gaps] = [0, 0];
  readUntil(table.rows, ({ afterBlank, skip }) => {
    if (!skip && rows++ > 0 && afterBlank) gaps++;
    return gaps > 1 || rows > ROWS_SEARCHED_FOR_GAPS;
  });
  return gaps <= 1;
}

/** Whether the first row alone lacks a second cell, and is wordier than the words below it. */
function headsDefinitions([first, ...rest]: Row[]): boolean {
  const [title, ...others] = filledCells(first);
  const isDefinedWord = (row: Row): boolean =>
    filledCells(row).length > 1 && countWords(filledCells(row)[0]) < countWords(title);
  return others.length === 0 && rest.length >= 2 && rest.every(isDefinedWord);
}

function countTitles(table: Table, rows: Row[]): number {
  const unmarked = rows.findIndex(isMarked);
  const marked = rows.slice(unmarked);
  const fits = unmarked === 1 || (unmarked > 1 && unmarked <= MAX_TITLE_ROWS && marked.length > unmarked);
  if (fits && marked.every(isMarked)) return unmarked;
  if (!isMarked(rows[0]) && headsDefinitions(rows)) return 1;
  // A title may hold a comma, but a row as wide as the next is one of its kind.
  const width = filledCells(rows[0]).length;
  const isLine = width === 1 || (width === 2 && rows[1].cells.length !== 2);
  const hasSeveralWords = rows.length > 2 || filledCells(rows[1]).length > 1;
  return rows[1].afterBlank && isLine && hasSeveralWords && !isMarked(rows[0]) && hasOneGap(table) ? 1 : 0;
}

/** Finds the titles and the header among a table's first rows. `asked` holds the columns that the user gave. */
export function findHeadings(table: Table, rows: Row[], asked: (string | undefined)[]): Headings {
  if (table.verbatim || table.names || rows.length === 0) return { count: 0 };
  const top = rows.slice(0, MAX_ROWS_ABOVE_HEADER + 1);
  const wanted = asked.flatMap((name) => (name && !/^(\d+|none)$/i.test(name) ? normalName(name) : []));
  const isWanted = (cell: string): boolean => wanted.includes(normalName(cell));
  const usual = top.findIndex((_, index) => namesColumns(rows, index));
  if (usual !== -1) return { count: usual + 1, header: rows[usual] };
  if (rows.length === 1) return { count: 0 };
  const widest = Math.max(...top.map((row) => filledCells(row).length));
  const first = top.findIndex((row) => filledCells(row).length > 1 || widest === 1);
  const isHeader = filledCells(rows[first]).some(isWanted) || headsNumbers(rows.slice(first));
  return isHeader ? { count: first + 1, header: rows[first] } : { count: countTitles(table, rows) };
}
