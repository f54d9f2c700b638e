import Papa from "papaparse";
import { type Cause, cause } from "../causes.ts";
import { excerpt } from "./collect.ts";
import { isFilled, type Line, linesOf } from "./lines.ts";
import { malformed, type Row } from "./types.ts";

/** Papa Parse gets one record of bounded size at a time: whole, 8 MB of commas would become one huge array. */
const MAX_RECORD_LENGTH = 64 * 1024;

function hasOddQuotes(text: string): boolean {
  let odd = false;
  for (let at = text.indexOf('"'); at !== -1; at = text.indexOf('"', at + 1)) odd = !odd;
  return odd;
}

/** Cuts a very long line at delimiters, outside quotes where it can. */
function* piecesOf(text: string, delimiter: string): Generator<string> {
  let start = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === '"') quoted = !quoted;
    else if (text[at] === delimiter && at - start > MAX_RECORD_LENGTH / (quoted ? 2 : 8)) {
      yield text.slice(start, at);
      start = at + 1;
    }
  }
  yield text.slice(start);
}

/** The rows of CSV with any delimiter. `whySkipped` picks out the lines that are not records. */
export function* delimitedRows(
  text: string,
  delimiter: string,
  whySkipped: (line: string) => Cause | undefined,
): Generator<Row> {
  const parser = new Papa.Parser({ delimiter, newline: "\n" });
  let nextRecord = 0;

  /** The cells, or nothing when the quotes are not CSV's. */
  function parse(record: string): string[] | undefined {
    if (!record.includes('"') || record.length > MAX_RECORD_LENGTH) return record.split(delimiter);
    // People type a space after a comma, which would hide the quote that follows it.
    const tight = record.replaceAll(`${delimiter} "`, `${delimiter}"`).replace(/^ +/, "");
    const { data, errors } = parser.parse(`${tight}\n`, 0, false);
    return errors.length === 0 && data.length <= 2 ? data[0] : undefined;
  }

  /** A record whose quoted cell runs over several lines. */
  function parseOnward(first: Line): string[] | undefined {
    const ahead = text.slice(first.start, first.start + MAX_RECORD_LENGTH);
    for (const { start, text: line } of linesOf(ahead)) {
      if (start === 0 || !hasOddQuotes(line)) continue;
      const cells = parse(ahead.slice(0, start + line.length));
      if (cells) nextRecord = first.start + start + line.length;
      return cells;
    }
    return undefined;
  }

  function cellsOf(current: Line): string[] {
    const { line, text: record } = current;
    const cells = parse(record) ?? (hasOddQuotes(record) ? parseOnward(current) : record.split(delimiter));
    // Tab-separated exports often escape nothing, so there a lone quote is only text.
    if (cells || delimiter === "\t") return cells ?? record.split(delimiter);
    throw malformed(cause("unclosed_quote", { line, text: excerpt(record) }));
  }

  let afterEmptyRow = false;
  for (const current of linesOf(text)) {
    if (current.start < nextRecord) continue;
    const { line, text: record } = current;
    const afterBlank: boolean = current.afterBlank || afterEmptyRow;
    const skip = whySkipped(record);
    afterEmptyRow = false;
    if (skip) {
      yield { line, cells: [record], skip };
    } else if (record.length > MAX_RECORD_LENGTH) {
      let continued = false;
      for (const piece of piecesOf(record, delimiter)) {
        const cells = parse(piece) ?? piece.split(delimiter);
        if (!cells.some(isFilled)) continue;
        yield { line, cells, afterBlank: afterBlank && !continued, continued };
        continued = true;
      }
    } else {
      const cells = cellsOf(current);
      if (cells.some(isFilled)) yield { line, cells, afterBlank };
      else afterEmptyRow = true;
    }
  }
}
