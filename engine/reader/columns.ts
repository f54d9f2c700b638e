import { cause } from "../causes.ts";
import { type ColumnSample, quote } from "../result.ts";
import { isNamed, type Kind, normalName } from "./column-names.ts";
import { countWords, excerpt, hasLetter, isFilled, share } from "./lines.ts";
import { MARKER } from "./markers.ts";
import type { Doubt } from "./read-list.ts";
import { Refusal, type Row } from "./types.ts";

const MAX_COLUMNS = 100;
const SAMPLE_CELLS = 5;
const FILE_NAME = /^\S+\.\w{2,4}$|^https?:/;

/** Each column's filled cells among the first rows. */
export function columnsOf(rows: Row[], names: string[]): ColumnSample[] {
  const width = Math.min(MAX_COLUMNS, Math.max(names.length, ...rows.map(({ cells }) => cells.length)));
  return Array.from({ length: width }, (_, index) => ({
    column: index + 1,
    ...(isFilled(names[index]) && { name: excerpt(names[index]) }),
    sample: rows.flatMap(({ cells }) => (isFilled(cells[index]) ? excerpt(cells[index]) : [])),
  })).filter(({ name, sample }) => name || sample.length > 0);
}

export const samplesOf = (columns: ColumnSample[]): ColumnSample[] =>
  columns.map((column) => ({ ...column, sample: column.sample.slice(0, SAMPLE_CELLS) }));

const meanWords = ({ sample }: ColumnSample): number =>
  sample.reduce((sum, cell) => sum + countWords(cell.replace(MARKER, "")), 0) / sample.length;

/** Each test narrows the columns that could hold the words, unless it would leave none. */
const NARROWINGS: ((column: ColumnSample) => boolean)[] = [
  ({ name = "" }) => isNamed(name, "word"),
  ({ sample }) => share(sample, hasLetter) > 0.5,
  ({ name = "" }) => !isNamed(name, "detail"),
  ({ sample }) => share(sample, (cell) => /\d/.test(cell.replace(MARKER, ""))) < 0.9,
  // Cells that repeat are categories, such as a part of speech.
  ({ sample }) => new Set(sample).size > sample.length / 2,
];

/** The column that holds the words. Where that is not clear, it refuses, or with `mayDoubt` takes the first. */
export function wordColumnOf(all: ColumnSample[], clues?: number, mayDoubt?: boolean): [number, Doubt[]] {
  let fitting = all.filter(({ column, sample }) => column !== clues && sample.some(hasLetter));
  if (fitting.length === 0) return [all.find(({ sample }) => sample.length > 0)?.column ?? 1, []];
  for (const test of NARROWINGS) if (fitting.some(test)) fitting = fitting.filter(test);
  const [shortest, next] = fitting.toSorted((a, b) => meanWords(a) - meanWords(b));
  // One column of words wins among sentences. Words usually come first, so a later column has to stand out more.
  const sentence = Math.max(shortest === fitting[0] ? 2.5 : 4, meanWords(shortest) + 1.5);
  const mayWin = next && meanWords(shortest) <= 3 && shortest.sample.length >= next.sample.length / 2;
  if (!next || (mayWin && meanWords(next) >= sentence)) return [shortest.column, []];
  const { column } = fitting[0];
  if (mayDoubt) return [column, [{ text: "", ...cause("unclear_column", { column }) }]];
  const detail = `The words could be in column ${choice(fitting)}`;
  throw new Refusal("ambiguous_columns", detail, { columns: samplesOf(all) });
}

/** The column named for clues; or else the wordiest text that no name rules out; or else the categories. */
export function clueColumnOf(columns: ColumnSample[], wordColumn: number): number | undefined {
  const isText = (cell: string): boolean => hasLetter(cell) && !FILE_NAME.test(cell) && !isNamed(cell);
  const others = columns.filter(({ column, sample }) => column !== wordColumn && share(sample, isText) > 0.5);
  const free = others.filter(({ name = "" }) => !isNamed(name, "detail") && !isNamed(name, "word"));
  const named = (kind: Kind): ColumnSample | undefined => others.find(({ name = "" }) => isNamed(name, kind));
  return (named("clue") ?? free.sort((a, b) => meanWords(b) - meanWords(a))[0] ?? named("category"))?.column;
}

function choice(columns: ColumnSample[], field = "column"): string {
  const named = columns.map(({ column, name, sample }) => `${column} (${quote(name ?? sample[0])})`);
  const listed = (named.length > 6 ? [...named.slice(0, 6), "…"] : named).join(", ") || "none";
  return `${listed}. Give \`${field}\` as a number from 1, a header's name, or "${field === "column" ? "all" : "none"}".`;
}

/** The column that the user asked for, by number or name, in the parameter `field`. */
export function askedColumn(rows: Row[], names: string[], asked: string, field: string): number {
  const isWanted = (name: string): boolean => !!normalName(name) && normalName(name) === normalName(asked);
  const index = /^\d+$/.test(asked) ? Number(asked) - 1 : names.findIndex(isWanted);
  if (index === 0 || index in names || rows.some(({ cells }) => index in cells)) return index + 1;
  const columns = samplesOf(columnsOf(rows, names));
  const detail = `There is no column ${quote(asked)}. The file has ${choice(columns, field)}`;
  throw new Refusal("unknown_column", detail, { field, columns });
}

/** Whether the rows are one list of words that runs on from line to line, and so have no columns. */
export function isRunOn(rows: Row[]): boolean {
  const lines = rows.map(({ cells }) => cells.filter(isFilled));
  const cells = lines.flat();
  if (rows.every(({ line }) => line === rows[0].line)) return cells.length !== 2 || countWords(cells[1]) <= 3;
  const laterCells = lines.flatMap((line) => line.slice(1));
  const isRagged = (widths: number[]): boolean => new Set(widths).size > 1 && Math.max(...widths) > 2;
  return (
    isRagged(rows.map((row) => row.cells.length)) &&
    isRagged(lines.map((line) => line.length)) &&
    share(cells, (cell) => hasLetter(cell) && countWords(cell) <= 3) >= 0.9 &&
    lines.every((line) => hasLetter(line[0])) &&
    new Set(cells.map((cell) => cell.trim())).size >= cells.length * 0.8 &&
    share(laterCells, (cell) => countWords(cell) === 1) >= 0.5
  );
}
