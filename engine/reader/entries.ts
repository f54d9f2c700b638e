import { type Cause, cause } from "../causes.ts";
import { cellEntries } from "./cells.ts";
import { excerpt } from "./collect.ts";
import { normalName } from "./column-names.ts";
import { columnsOf, findAskedColumn, findClueColumn, findWordColumn, isRunOn, samplesOf } from "./columns.ts";
import { findHeadings } from "./headings.ts";
import { hasLetter, isFilled } from "./lines.ts";
import type { Doubt, Preview } from "./read-list.ts";
import type { Entry, Row, Table } from "./types.ts";

const SAMPLE_ROWS = 200;
const SAMPLE_CELLS = 20_000;
const MAX_RUN_ON_CELL = 1_000;

function firstRows(table: Table): Row[] {
  const rows: Row[] = [];
  let cells = 0;
  for (const row of table.rows()) {
    if (row.skip) continue;
    cells += row.cells.length;
    if (rows.push(row) === SAMPLE_ROWS || cells > SAMPLE_CELLS) break;
  }
  return rows;
}

function dropped({ line, cells }: Row, skip: Cause): Entry {
  return { line, text: cells.slice(0, 50).filter(isFilled).map(excerpt).join(", "), skip };
}

function entriesOfCell(table: Table, row: Row, cell: string): Entry[] {
  return table.verbatim ? [{ line: row.line, text: cell }] : cellEntries(row.line, cell, row.marked);
}

/** The words of a line such as "Pets: cat, dog; fish". */
function* runOnEntries(row: Row): Generator<Entry> {
  for (const [index, cell] of row.cells.entries()) {
    const labelEnd = index === 0 ? cell.indexOf(": ") + 1 : 0;
    const rest = cell.slice(labelEnd);
    const items = rest.length > MAX_RUN_ON_CELL ? [rest] : rest.split(/;|\t/);
    for (const item of [cell.slice(0, labelEnd), ...items])
      if (isFilled(item)) yield* cellEntries(row.line, item);
  }
}

/** Reads one column of each row, and reports each other column once. */
function columnReader(
  table: Table,
  column: number,
  header?: Row,
  clueColumn = -1,
): (row: Row) => Generator<Entry> {
  const reported = new Set<number>();
  const repeatsHeader = (row: Row): boolean =>
    header?.cells.every((name, index) => name === row.cells[index]) ?? false;
  return function* (row) {
    if (row.continued) return yield dropped(row, cause("rest_of_row"));
    if (repeatsHeader(row)) return yield dropped(row, cause("header"));
    const word = row.cells[column];
    if (!isFilled(word)) return yield dropped(row, cause("empty_cell", { column: column + 1 }));
    if (row.cells.length > 1 && !hasLetter(word))
      return yield dropped(row, cause("cell_without_letters", { column: column + 1 }));
    for (const entry of entriesOfCell(table, row, word)) yield { ...entry, clue: row.cells[clueColumn] };
    for (let index = 0; index < row.cells.length; index++) {
      if (index === column || index === clueColumn || reported.has(index) || !isFilled(row.cells[index]))
        continue;
      reported.add(index);
      const skip = cause("other_column", { column: index + 1, wordColumn: column + 1 });
      yield { line: row.line, text: row.cells[index], skip };
    }
  };
}

/** Decides which cells of a table are words. The result makes a fresh pass over them each time it is called. */
export function entriesOf(
  table: Table,
  asked?: string,
  clues?: string,
): Pick<Preview, "columns" | "column" | "clueColumn" | "doubts"> & { pass(): Generator<Entry> } {
  const sample = firstRows(table);
  const wantsAll = asked?.toLowerCase() === "all";
  const askedName = asked && !wantsAll && !/^\d+$/.test(asked) ? normalName(asked) : undefined;
  const { count, header } = findHeadings(table, sample, askedName);
  const body = sample.slice(count);
  const names = table.names ?? header?.cells ?? [];
  const runsOn = table.mayBeRunOn && !header && (!asked || wantsAll) && isRunOn(body);

  const doubts: Doubt[] = [];
  const onUnclear = (index: number): void =>
    void doubts.push({ text: "", ...cause("unclear_column", { column: index + 1 }) });
  let column: number | undefined;
  if (!runsOn && !wantsAll) {
    column = asked
      ? findAskedColumn(body, names, asked)
      : (table.wordColumn ?? findWordColumn(body, names, clues === undefined ? undefined : onUnclear));
  }
  const columns = columnsOf(body, names);
  let clueColumn: number | undefined;
  if (column !== undefined && clues !== undefined && clues.toLowerCase() !== "none")
    clueColumn = clues ? findAskedColumn(body, names, clues) : findClueColumn(columns, column);

  function* everyCell(row: Row): Generator<Entry> {
    for (const cell of row.cells) if (isFilled(cell)) yield* entriesOfCell(table, row, cell);
  }

  function* pass(): Generator<Entry> {
    const read =
      column !== undefined
        ? columnReader(table, column, header, clueColumn)
        : runsOn
          ? runOnEntries
          : everyCell;
    let position = 0;
    for (const row of table.rows()) {
      if (row.skip) yield dropped(row, row.skip);
      else if (position++ < count) yield dropped(row, cause(row.line === header?.line ? "header" : "title"));
      else yield* read(row);
    }
  }
  const fromOne = (index?: number): number | undefined => (index === undefined ? undefined : index + 1);
  return {
    pass,
    doubts,
    columns: runsOn ? [] : samplesOf(columns),
    column: fromOne(column),
    clueColumn: fromOne(clueColumn),
  };
}
