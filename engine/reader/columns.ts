import { type ColumnSample, quote } from "../result.ts";
import { excerpt } from "./collect.ts";
import { isClueName, kindOfName, normalName } from "./column-names.ts";
import { countWords, hasLetter, isFilled, share } from "./lines.ts";
import { MARKER } from "./markers.ts";
import { Refusal, type Row } from "./types.ts";

const MAX_COLUMNS = 100;
const SAMPLE_CELLS = 5;
const HOW_TO_CHOOSE = 'Give `column` as a number from 1, a header\'s name, or "all".';

/** A column's filled cells among the first rows. */
interface Column {
  index: number;
  name?: string;
  cells: string[];
}

export function columnsOf(rows: Row[], names: string[]): Column[] {
  const width = Math.min(MAX_COLUMNS, Math.max(names.length, ...rows.map(({ cells }) => cells.length)));
  return Array.from({ length: width }, (_, index) => ({
    index,
    name: isFilled(names[index]) ? excerpt(names[index]) : undefined,
    cells: rows
      .map(({ cells }) => cells[index])
      .filter(isFilled)
      .map(excerpt),
  })).filter(({ name, cells }) => name || cells.length > 0);
}

export function samplesOf(columns: Column[]): ColumnSample[] {
  return columns.map(({ index, name, cells }) => ({
    column: index + 1,
    ...(name && { name }),
    sample: cells.slice(0, SAMPLE_CELLS),
  }));
}

function describe(columns: Column[]): string {
  const described = columns
    .slice(0, 6)
    .map(({ index, name, cells }) => `${index + 1} (${quote(name ?? cells[0])})`);
  return described.join(", ") + (columns.length > described.length ? ", …" : "");
}

/** Whether the cells are categories, such as a deck's name or a part of speech. */
function repeats(cells: string[]): boolean {
  return new Set(cells).size <= cells.length / 2;
}

function meanWords({ cells }: Column): number {
  return cells.reduce((sum, cell) => sum + countWords(cell.replace(MARKER, "")), 0) / cells.length;
}

/** The one column of words among columns of sentences. */
function amongDefinitions(columns: Column[]): Column | undefined {
  const [shortest, next] = columns.toSorted((a, b) => meanWords(a) - meanWords(b));
  // Words usually come first, so a later column has to stand out more.
  const sentence = Math.max(shortest === columns[0] ? 2.5 : 4, meanWords(shortest) + 1.5);
  const isFull = shortest.cells.length >= next.cells.length / 2;
  return isFull && meanWords(shortest) <= 3 && meanWords(next) >= sentence ? shortest : undefined;
}

/** Each test narrows the columns that could hold the words, unless it would leave none. */
const NARROWINGS: ((column: Column) => boolean)[] = [
  ({ cells }) => cells.some(hasLetter),
  ({ name }) => kindOfName(name ?? "") === "word",
  ({ cells }) => share(cells, hasLetter) > 0.5,
  ({ name }) => kindOfName(name ?? "") !== "detail",
  ({ cells }) => share(cells, (cell) => /\d/.test(cell.replace(MARKER, ""))) < 0.9,
  ({ cells }) => !repeats(cells),
];

/** The column that holds the words, counted from 0. Refuses when it is not clear. */
export function findWordColumn(rows: Row[], names: string[], onUnclear?: (index: number) => void): number {
  const columns = columnsOf(rows, names);
  let candidates = columns.filter(({ cells }) => cells.length > 0);
  if (!candidates.some(({ cells }) => cells.some(hasLetter))) return candidates[0]?.index ?? 0;
  for (const test of NARROWINGS) if (candidates.some(test)) candidates = candidates.filter(test);
  const clear = candidates.length === 1 ? candidates[0] : amongDefinitions(candidates);
  if (clear) return clear.index;
  if (onUnclear) {
    onUnclear(candidates[0].index);
    return candidates[0].index;
  }
  throw new Refusal(
    "ambiguous_columns",
    `The words could be in column ${describe(candidates)}. ${HOW_TO_CHOOSE}`,
    {
      columns: samplesOf(columns),
    },
  );
}

/** The column of clues: one named so, or else the wordiest text that no name rules out. */
export function findClueColumn(columns: Column[], wordColumn: number): number | undefined {
  const others = columns.filter(({ index, cells }) => index !== wordColumn && share(cells, hasLetter) > 0.5);
  const unnamed = others.filter(({ name }) => kindOfName(name ?? "") !== "detail");
  return (
    others.find(({ name }) => isClueName(name)) ?? unnamed.sort((a, b) => meanWords(b) - meanWords(a))[0]
  )?.index;
}

/** The column that the user asked for by number or name, counted from 0. */
export function findAskedColumn(rows: Row[], names: string[], asked: string): number {
  const wanted = normalName(asked);
  const index = /^\d+$/.test(asked)
    ? Number(asked) - 1
    : names.findIndex((name) => wanted !== "" && normalName(name) === wanted);
  if (index === 0 || names[index] !== undefined || rows.some(({ cells }) => cells[index] !== undefined))
    return index;
  const columns = columnsOf(rows, names);
  throw new Refusal(
    "unknown_column",
    `There is no column ${quote(asked)}. The file has ${describe(columns) || "none"}. ${HOW_TO_CHOOSE}`,
    { field: "column", columns: samplesOf(columns) },
  );
}

/** Whether the rows are one list of words that runs on from line to line, and so have no columns. */
export function isRunOn(rows: Row[]): boolean {
  const lines = rows.map(({ cells }) => cells.filter(isFilled));
  const cells = lines.flat();
  if (rows.every(({ line }) => line === rows[0].line)) return cells.length !== 2 || countWords(cells[1]) <= 3;
  const isRagged = (widths: number[]): boolean => new Set(widths).size > 1 && Math.max(...widths) > 2;
  return (
    isRagged(rows.map((row) => row.cells.length)) &&
    isRagged(lines.map((line) => line.length)) &&
    share(cells, (cell) => hasLetter(cell) && countWords(cell) <= 3) >= 0.9 &&
    lines.every((line) => hasLetter(line[0])) &&
    new Set(cells.map((cell) => cell.trim())).size >= cells.length * 0.8 &&
    share(
      lines.flatMap((line) => line.slice(1)),
      (cell) => countWords(cell) === 1,
    ) >= 0.5
  );
}
