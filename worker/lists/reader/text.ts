import { delimitedRows } from "./delimited.ts";
import { type Line, linesOf } from "./lines.ts";
import { countPatternOf, markerOf } from "./markers.ts";
import { COLUMN_GAP, DEFINITION_MARK, delimiterOf, hasDefinitions, isAligned } from "./separators.ts";
import type { Row, Table } from "./types.ts";

const SAMPLE_LINES = 200;
const SAMPLE_LINE_LENGTH = 2_000;
const MAX_ALIGNED_COLUMNS = 1_000;

const EXCEL_SEPARATOR = /^"?sep=([^\w"])"?[,;\t]{0,100}$/i;
const ANKI_SEPARATOR = /^#separator:(\w+|[^"])$/i;
const ANKI_NAMES = new Map(
  Object.entries({ tab: "\t", comma: ",", semicolon: ";", pipe: "|", colon: ":", space: " " }),
);
const COMMENT = /^(?:#{1,6} +\p{L}|#[a-z ]{1,20}:|\/\/ )/u;
const HUNSPELL_FLAGS = /[/\t]/;

function whySkipped(line: string): string | undefined {
  if (COMMENT.test(line)) return "a comment or heading";
  return EXCEL_SEPARATOR.test(line) ? "names the separator" : undefined;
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

/** Splits at the first match. With `keep`, the match is part of the second cell. */
function splitOnce(pattern: RegExp, keep = false): (line: string) => string[] {
  return (line) => {
    const match = pattern.exec(line);
    if (!match?.index) return [line];
    const rest = line.slice(match.index + (keep ? 0 : match[0].length));
    return rest === "" ? [line] : [line.slice(0, match.index), rest];
  };
}

function plainTable(text: string, marker: RegExp, split: (line: string) => string[]): Table {
  return {
    *rows(): Generator<Row> {
      for (const { line, text: content, afterBlank } of linesOf(text)) {
        const skip = whySkipped(content);
        const whole = content.trim();
        const item = whole.replace(marker, "") || whole;
        yield skip
          ? { line, cells: [whole], skip }
          : { line, cells: split(item), afterBlank, marked: item !== whole };
      }
    },
  };
}

/** Works out how a text file is laid out, from its first lines. */
export function textTable(text: string): Table {
  const head = firstLines(text);
  const lines = typicalLines(head);
  const marker = markerOf(lines);
  const items = lines.map((line) => line.replace(marker, ""));
  const delimited = (delimiter: string): Table => ({
    rows: () => delimitedRows(text, delimiter, whySkipped),
    mayBeRunOn: true,
  });

  const declared = declaredDelimiter(head[0]?.text);
  if (declared) return { ...delimited(declared), mayBeRunOn: false };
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
  return plainTable(text, marker, count ? splitOnce(count, true) : (line) => [line]);
}
