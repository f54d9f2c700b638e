import { type Cause, cause } from "../causes.ts";
import { withoutCardMarkup } from "./card-markup.ts";
import { kindOfName } from "./column-names.ts";
import { delimitedRows } from "./delimited.ts";
import { isFilled, type Line, linesOf } from "./lines.ts";
import { countPatternOf, MARKER, markerOf } from "./markers.ts";
import { COLUMN_GAP, DEFINITION_MARK, delimiterOf, hasDefinitions, isAligned } from "./separators.ts";
import type { Row, Table } from "./types.ts";

const SAMPLE_LINES = 200;
const SAMPLE_LINE_LENGTH = 2_000;
const MAX_CARDS_LENGTH = 256 * 1024;
const MAX_ALIGNED_COLUMNS = 1_000;

const EXCEL_SEPARATOR = /^"?sep=([^\w"])"?[,;\t]{0,100}$/i;
const ANKI_SEPARATOR = /^#separator:(\w+|[^"])$/i;
const ANKI_NAMES = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", pipe: "|", colon: ":", space: " " }),
);
const COMMENT = /^(?:#{1,6} +\p{L}|#[a-z ]{1,20}:|\/\/ |```)/u;
const FIRST_ITEM = /^\s*\(?1[.)]/;
const HUNSPELL_FLAGS = /[/\t]/;

type ListRow = Row & { isItemOne?: boolean };

function whySkipped(line: string): Cause | undefined {
  if (COMMENT.test(line)) return cause("comment");
  return EXCEL_SEPARATOR.test(line) ? cause("separator_line") : undefined;
}

function declaredDelimiter(firstLine = ""): string | undefined {
  const name = (firstLine.match(EXCEL_SEPARATOR) ?? firstLine.match(ANKI_SEPARATOR))?.[1];
  return name?.length === 1 ? name : ANKI_NAMES.get(name?.toLowerCase() ?? "");
}

function firstLines(text: string): Line[] {
  const lines: Line[] = [];
  for (const line of linesOf(text)) if (lines.push(line) === SAMPLE_LINES) break;
  return lines;
}

/** The lines that show how the file is laid out, which a title or a comment does not. */
function typicalLines(lines: Line[]): string[] {
  const data = lines.filter(({ text }) => !whySkipped(text) && !text.trimEnd().endsWith(":"));
  const hasTitle = data[1]?.afterBlank && !data[2]?.afterBlank;
  return data.slice(hasTitle ? 1 : 0).map(({ text }) => text.trim().slice(0, SAMPLE_LINE_LENGTH));
}

/** Splits a line in two at the first match. */
function splitOnce(pattern: RegExp): (line: string) => string[] {
  return (line) => {
    const match = pattern.exec(line);
    const rest = match?.index ? line.slice(match.index + match[0].length) : "";
    return rest === "" ? [line] : [line.slice(0, match?.index), rest];
  };
}

/** Splits a word from its count, and a header such as "word count" likewise. */
function splitCount(count: RegExp): (line: string) => string[] {
  return (line) => {
    const at = line.search(count);
    if (at > 0) return [line.slice(0, at), line.slice(at)];
    const names = line.split(" ", 3);
    return names.length === 2 && names.every(kindOfName) ? names : [line];
  };
}

/** Whether this is Quizlet's export with semicolons between the cards: "cat,a pet;owl,a bird". */
function isLineOfCards(text: string): boolean {
  if (text.length > MAX_CARDS_LENGTH) return false;
  const cards = text.trim().split(";").filter(isFilled);
  return cards.length > 1 && cards.every((card) => /^[^,\t]+(\t|,(?! ))([^\t,]|, )+$/.test(card));
}

/** Marks as titles the unnumbered lines that stand above an item 1, as "Week 2" does. */
function* withSectionTitles(rows: Iterable<ListRow>): Generator<Row> {
  let previous: Row | undefined;
  for (const row of rows) {
    if (previous) yield row.isItemOne && !previous.marked ? { skip: cause("title"), ...previous } : previous;
    previous = row;
  }
  if (previous) yield previous;
}

function plainTable(text: string, marker: RegExp, split: (line: string) => string[]): Table {
  function* rows(): Generator<ListRow> {
    for (const { line, text: content, afterBlank } of linesOf(text)) {
      const skip = whySkipped(content);
      const whole = content.trim();
      const item = whole.replace(marker, "") || whole;
      const marked = item !== whole;
      if (skip) yield { line, cells: [whole], skip };
      else
        yield { line, cells: split(item), afterBlank, marked, isItemOne: marked && FIRST_ITEM.test(whole) };
    }
  }
  const hasSections = firstLines(text).filter((line) => FIRST_ITEM.test(line.text)).length > 1;
  return { rows: hasSections ? () => withSectionTitles(rows()) : rows };
}

/** Works out how a text file is laid out, from its first lines. */
export function textTable(text: string): Table {
  const head = firstLines(text);
  if (head.length === 1 && isLineOfCards(text)) {
    return plainTable(text.replaceAll(";", "\n"), MARKER, splitOnce(/[,\t]/));
  }
  const lines = typicalLines(head);
  const marker = markerOf(lines);
  const items = lines.map((line) => line.replace(marker, ""));
  const delimited = (delimiter: string): Table => ({
    rows: () => delimitedRows(text, delimiter, whySkipped),
    mayBeRunOn: true,
  });

  const declared = declaredDelimiter(head[0]?.text);
  if (declared) return withoutCardMarkup({ ...delimited(declared), mayBeRunOn: false }, head);
  const isHunspell = /^\d+$/.test(lines[0] ?? "") && lines.some((line) => /^[^\s/]+\/\S/.test(line));
  if (isHunspell) return { ...plainTable(text, marker, splitOnce(HUNSPELL_FLAGS)), wordColumn: 0 };
  if (hasDefinitions(items)) return plainTable(text, marker, splitOnce(DEFINITION_MARK));

  const count = countPatternOf(items);
  const delimiter = delimiterOf(count ? items.map((item) => item.replace(/(?<=\d),(?=\d)/g, "")) : items);
  if (
    isAligned(items) &&
    (!delimiter || items.every((item) => !item.split(COLUMN_GAP)[0].includes(delimiter)))
  ) {
    return plainTable(text, marker, (line) => line.split(COLUMN_GAP, MAX_ALIGNED_COLUMNS));
  }
  if (delimiter) return delimited(delimiter);
  return plainTable(text, marker, count ? splitCount(count) : (line) => [line]);
}
