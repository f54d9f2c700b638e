import Papa from "papaparse";
import { cause } from "../causes.ts";
import { excerpt, isFilled, type Line, linesOf, whySkipped } from "./lines.ts";
import { malformed, type Row, type Source } from "./types.ts";

/** Papa Parse gets this much at a time: less makes more parsers, and more holds its rows for longer. */
const BATCH_LENGTH = 6 * 1024;
const MAX_RECORD_LENGTH = 64 * 1024;
/** A file with more lines than this whose quotes are not CSV's does not quote its cells. */
const MAX_STRAY_LINES = 50;

type Parsed = Papa.ParseResult<string[]>;

/** Moves the results out of a spent parser, which V8 keeps until a full collection, with all that it holds. */
const empty = ({ data, errors }: Parsed) => [data.splice(0), errors.splice(0)] as const;
const hasOddQuotes = (text: string): boolean => text.split('"').length % 2 === 0;

/** Where to cut a very long line: at a delimiter, outside quotes where it can. */
function cutOf(text: string, delimiter: string): number {
  const cut = text.length > MAX_RECORD_LENGTH ? text.indexOf(delimiter, BATCH_LENGTH) : -1;
  const isQuoted = cut > 0 && cut < MAX_RECORD_LENGTH && hasOddQuotes(text.slice(0, cut));
  return isQuoted ? cut + text.slice(cut, MAX_RECORD_LENGTH).indexOf(`"${delimiter}`) + 1 : cut;
}

/** The rows of CSV with any delimiter. */
export function delimitedRows(file: string, delimiter: string): Source<Row> {
  return (take) => {
    const batch: (Line & { continued: boolean })[] = [];
    let [length, enough, strays, afterEmptyRow, isLast] = [0, BATCH_LENGTH, 0, false, false];

    function cellsOfStray({ line, text }: Line): string[] {
      // Tab-separated exports often escape nothing, so there a lone quote is only text.
      const isText = delimiter === "\t" || text.length >= BATCH_LENGTH || whySkipped(text);
      if (isText || !hasOddQuotes(text)) return text.split(delimiter);
      throw malformed(cause("unclosed_quote", { line, text: excerpt(text) }));
    }

    function readBatch(): void {
      const csv = `${batch.map(({ text }) => text).join("\n")}\n`;
      // People type a space after a comma, which would hide the quote that follows it.
      const tight = csv.replaceAll(`${delimiter} "`, `${delimiter}"`).replace(/^ +"/gm, '"');
      const config = { delimiter, newline: "\n", fastMode: strays > MAX_STRAY_LINES || undefined } as const;
      empty(Papa.parse(tight, { ...config, complete: takeRows }));
    }

    /** Goes as far as the first bad quote, which may only be a cell that goes on in the next batch. */
    function takeRows(parsed: Parsed): void {
      const [data, errors] = empty(parsed);
      const isOpen = errors[0]?.row === 0 && errors[0].code === "MissingQuotes";
      enough = isOpen && !isLast && length < MAX_RECORD_LENGTH ? 2 * length : BATCH_LENGTH;
      if (enough > BATCH_LENGTH) return;
      if (errors[0]?.row === 0) strays += 1 + errors.length / 100;
      const records = errors[0]?.row === 0 ? [cellsOfStray(batch[0])] : data.slice(0, errors[0]?.row ?? -1);
      let used = 0;
      for (const cells of records) {
        const { line, text, afterBlank, continued } = batch[used++];
        if (data.length <= batch.length) used += cells.join("").split("\n").length - 1;
        const skip = whySkipped(text);
        const isEmpty = !cells.some(isFilled);
        if (skip) take({ line, cells: [text], skip });
        else if (!isEmpty)
          take({ line, cells, afterBlank: !continued && (afterBlank || afterEmptyRow), continued });
        afterEmptyRow = isEmpty;
      }
      for (const { text } of batch.splice(0, used)) length -= text.length + 1;
    }

    linesOf(file)(({ line, text: whole, afterBlank }) => {
      for (let rest = whole, continued = false; rest !== ""; continued = true) {
        const cut = cutOf(rest, delimiter);
        const text = cut > 0 ? rest.slice(0, cut) : rest;
        rest = rest.slice(text.length + 1);
        batch.push({ line, text: text.slice(0, MAX_RECORD_LENGTH), afterBlank, continued });
        length += Math.min(text.length, MAX_RECORD_LENGTH) + 1;
        while (length > enough) readBatch();
      }
    });
    for (isLast = true; batch.length > 0; ) readBatch();
  };
}
