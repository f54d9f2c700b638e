import { type Cause, cause } from "../causes.ts";
import { readCell, withNote } from "./cells.ts";
import { askedColumn, clueColumnOf, columnsOf, isRunOn, samplesOf, wordColumnOf } from "./columns.ts";
import { findHeadings } from "./headings.ts";
import { hasLetter, isFilled } from "./lines.ts";
import type { Doubt, Preview } from "./read-list.ts";
import { type Candidate, type Row, readUntil, type Source, type Table } from "./types.ts";

const SAMPLE_ROWS = 200;
const SAMPLE_CELLS = 20_000;
const MAX_RUN_ON_CELL = 1_000;

/** A column is a number from 1 or a header's name. `column` may also be "all", and `clueColumn` "none". */
export type Choices = { lang?: string; column?: string; clueColumn?: string; isLesson?: boolean };
type Layout = Pick<Preview, "columns" | "column" | "clueColumn" | "doubts">;
type Take = (candidate: Candidate) => void;

function firstRows(table: Table): Row[] {
  const rows: Row[] = [];
  let cells = 0;
  readUntil(table.rows, (row) => {
    if (!row.skip) cells += row.cells.length;
    return !row.skip && (rows.push(row) === SAMPLE_ROWS || cells > SAMPLE_CELLS);
  });
  return rows;
}

/** The words of a line such as "Pets: cat, dog; fish". */
function readRunOn(row: Row, take: Take): void {
  row.cells.forEach((cell, index) => {
    const labelEnd = index === 0 ? cell.indexOf(": ") + 1 : 0;
    if (labelEnd) readCell(row, cell.slice(0, labelEnd), take);
    const rest = cell.slice(labelEnd);
    if (rest.length > MAX_RUN_ON_CELL || !/;|\t/.test(rest)) readCell(row, rest, take);
    else for (const item of rest.split(/;|\t/)) readCell(row, item, take);
  });
}

/** Decides which cells of a table are words, and which are clues. */
export function layoutOf(table: Table, choices: Choices): [Source<Candidate>, Layout] {
  const [asked, askedClues] = [choices.column?.trim(), choices.clueColumn?.trim()];
  const wantsAll = asked?.toLowerCase() === "all";
  const sample = firstRows(table);
  const { count, header } = findHeadings(table, sample, wantsAll ? [] : [asked, askedClues]);
  const body = sample.slice(count);
  const names = table.names ?? header?.cells ?? [];
  const mayRunOn = table.runsOn === "maybe" && !header && (!asked || wantsAll);
  const runsOn = table.runsOn === "surely" || (mayRunOn && isRunOn(body));
  const columns = runsOn ? [] : columnsOf(body, names);

  const wantsClues = choices.isLesson && askedClues?.toLowerCase() !== "none";
  let clueColumn = askedClues && wantsClues ? askedColumn(body, names, askedClues, "clueColumn") : undefined;
  let [column, doubts]: [number | undefined, Doubt[]] = [undefined, []];
  if (!runsOn && !wantsAll) {
    column = asked ? askedColumn(body, names, asked, "column") : table.wordColumn;
    if (!column) [column, doubts] = wordColumnOf(columns, clueColumn, choices.isLesson);
    if (table.defines) doubts = [];
    if (wantsClues) clueColumn ??= clueColumnOf(columns, column);
  }

  function read(row: Row, text: string, take: Take): void {
    const clue = wantsClues ? (clueColumn && row.cells[clueColumn - 1]?.trim()) || row.clue : undefined;
    if (table.verbatim) take(withNote(row, text, clue));
    else readCell(row, text, take, clue);
  }

  function whyNoWord({ cells, continued }: Row, column: number): Cause | undefined {
    if (continued) return cause("rest_of_row");
    if (header?.cells.every((name, index) => name === cells[index])) return cause("header");
    if (!isFilled(cells[column - 1])) return cause("empty_cell", { column });
    if (cells.length > 1 && !hasLetter(cells[column - 1])) return cause("cell_without_letters", { column });
  }

  /** Reads one column of a row, and reports each other column once. */
  function readColumn(row: Row, wordColumn: number, reported: Set<unknown>, take: Take): void {
    const skip = whyNoWord(row, wordColumn);
    if (skip) return void take({ row, skip });
    read(row, row.cells[wordColumn - 1], take);
    for (let other = 1; row.cells.length > 1 && other <= row.cells.length; other++) {
      if (reported.has(other) || !isFilled(row.cells[other - 1])) continue;
      reported.add(other);
      take({ row, text: row.cells[other - 1], skip: cause("other_column", { column: other, wordColumn }) });
    }
  }

  const candidates: Source<Candidate> = (take) => {
    const reported = new Set([column, clueColumn]);
    let position = 0;
    table.rows((row) => {
      if (row.skip) take({ row, skip: row.skip });
      else if (position++ < count) take({ row, skip: cause(row.line === header?.line ? "header" : "title") });
      else if (column) readColumn(row, column, reported, take);
      else if (runsOn) readRunOn(row, take);
      else for (const cell of row.cells) read(row, cell, take);
    });
  };
  return [candidates, { columns: samplesOf(columns), column, clueColumn, doubts }];
}
