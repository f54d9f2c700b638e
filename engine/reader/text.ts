import { cause } from "../causes.ts";
import { MAX_WORD_LENGTH } from "../words/spelling.ts";
import { ankiTable } from "./anki.ts";
import { isNamed } from "./column-names.ts";
import { delimitedRows } from "./delimited.ts";
import { EXCEL_SEPARATOR, isFilled, type Line, linesOf, share, whySkipped } from "./lines.ts";
import { BARE_NUMBER, MARKER, markerOf, numbersStandApart, TRAILING_NUMBER } from "./markers.ts";
import { DEFINITION_MARK, delimiterOf, hasDefinitions, isAligned, isRowOfWords } from "./separators.ts";
import { type Row, readUntil, type Table } from "./types.ts";

const SAMPLE_LINES = 200;
const SAMPLE_LINE_LENGTH = 2_000;
const MAX_CARDS_LENGTH = 256 * 1024;
const MAX_ALIGNED_COLUMNS = 1_000;
const FIRST_ITEM = /^\s*\(?1[.)]/;
const BRACKETED = /^\[[^[\]]+\]$/;

/** The lines that show how the file is laid out, which a title or a comment does not. */
function typicalLines(lines: Line[]): string[] {
  const data = lines.filter(({ text }) => !whySkipped(text) && !/:\s*$/.test(text) && !BRACKETED.test(text));
  const hasTitle = data[1]?.afterBlank && !data[2]?.afterBlank;
  return data.slice(hasTitle ? 1 : 0).map(({ text }) => text.trim().slice(0, SAMPLE_LINE_LENGTH));
}

/** Splits a line in two at the first match. */
const splitOnce = (pattern: RegExp) => (line: string) => {
  const match = pattern.exec(line);
  const rest = match?.index ? line.slice(match.index + match[0].length) : "";
  return rest === "" ? [line] : [line.slice(0, match?.index), rest];
};

/** Markdown's bold often takes in the colon, as in "**Orbit:** a path". */
const splitDefinition = (line: string): string[] => splitOnce(DEFINITION_MARK)(line.replace(":**", "**:"));

/** Splits a word from its count, and a header such as "word count" likewise. */
function splitCount(line: string): string[] {
  const at = line.search(TRAILING_NUMBER);
  if (at > 0) return [line.slice(0, at), line.slice(at)];
  const names = line.split(" ", 3);
  return names.length === 2 && names.every((name) => isNamed(name)) ? names : [line];
}

/** Whether this is Quizlet's export with semicolons between the cards: "cat,a pet;owl,a bird". */
function isLineOfCards(text: string): boolean {
  const cards = text.length > MAX_CARDS_LENGTH ? [] : text.trim().split(";").filter(isFilled);
  return cards.length > 1 && cards.every((card) => /^[^,\t]+(\t|,(?! ))([^\t,]|, )+$/.test(card));
}

/** A row for each line. In a list of several sections, a line in brackets or above an item 1 is a title. */
function plainTable(file: string, head: Line[], marker: RegExp, split?: (line: string) => string[]): Table {
  const countOf = (pattern: RegExp): number => head.filter(({ text }) => pattern.test(text)).length;
  const [hasNumbering, hasBrackets] = [countOf(FIRST_ITEM) > 1, countOf(BRACKETED) > 1];
  const partsNumber = split === splitCount || (marker === BARE_NUMBER && countOf(/^\s*#?0*1\b/) === 0);
  function rows(take: (row: Row) => void): void {
    let previous: Row | undefined;
    linesOf(file)(({ line, text, afterBlank }) => {
      const whole = text.trim();
      const skip = hasBrackets && BRACKETED.test(whole) ? cause("comment") : whySkipped(text);
      const item = (!skip && marker.test(whole) && whole.replace(marker, "")) || whole;
      const marked = item !== whole;
      const isItemOne = hasNumbering && marked && FIRST_ITEM.test(whole);
      if (previous) take(isItemOne && !previous.marked ? { ...previous, skip: cause("title") } : previous);
      const cells = split && !skip ? split(item) : [item];
      const withNumber = partsNumber && cells[0] !== whole ? (split ? item : whole) : undefined;
      previous = { line, cells, afterBlank, marked, skip, withNumber };
    });
    if (previous) take(previous);
  }
  return { rows };
}

/** Works out how a text file is laid out, from its first lines. */
export function textTable(file: string): Table {
  const head: Line[] = [];
  readUntil(linesOf(file), (line) => head.push(line) === SAMPLE_LINES);
  if (head.length === 1 && isLineOfCards(file))
    return plainTable(file.replaceAll(";", "\n"), [], MARKER, splitOnce(/[,\t]/));
  const excel = EXCEL_SEPARATOR.exec(head[0]?.text ?? "")?.[1];
  if (excel) return { rows: delimitedRows(file, excel) };
  const anki = ankiTable(file, head.map(({ text }) => text.slice(0, 100)).join("\n"));
  if (anki) return anki;

  const lines = typicalLines(head);
  const marker = markerOf(lines);
  const items = lines.map((line) => line.replace(marker, ""));
  const plain = (split?: (line: string) => string[]): Table => plainTable(file, head, marker, split);
  const isHunspell = /^\d+$/.test(lines[0] ?? "") && lines.some((line) => /^[^\s/]+\/\S/.test(line));
  if (isHunspell) return { ...plain(splitOnce(/[/\t]/)), wordColumn: 1 };
  const defines = share(items, (item) => /\s[-–—]+\s|: \P{Lu}|^\p{Ll}.*:/u.test(item)) > 0.5;
  if (hasDefinitions(items)) return { ...plain(splitDefinition), defines };
  const hasCounts = numbersStandApart(items, TRAILING_NUMBER);
  const delimiter = delimiterOf(hasCounts ? items.map((item) => item.replace(/(?<=\d),(?=\d)/g, "")) : items);
  if (isAligned(items, delimiter)) return plain((line) => line.split(/ {2,}/, MAX_ALIGNED_COLUMNS));
  if (delimiter) return { rows: delimitedRows(file, delimiter), runsOn: "maybe" };
  // Rows too long to be phrases can only be words with spaces between.
  const isSpaced = share(items, (item) => item.length > MAX_WORD_LENGTH && isRowOfWords(item, 6)) >= 0.5;
  if (isSpaced) return { rows: delimitedRows(file, " "), runsOn: "surely" };
  return plain(hasCounts ? splitCount : undefined);
}
