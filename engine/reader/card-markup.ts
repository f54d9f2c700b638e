import type { Line } from "./lines.ts";
import type { Row, Table } from "./types.ts";
import { unescapeXml } from "./xml.ts";

const DECLARES_HTML = /^#html:true\s*$/i;
const MARKUP = /<\/?(?:[biup]|em|strong|span|font|div|br|img)\b[^<>]*>|\[sound:[^[\]]*\]/gi;
const BREAKS_LINE = /^<(br|div|p)/i;
const MAX_CELL_LENGTH = 1_000;

function plainText(cell: string): string {
  if (cell.length > MAX_CELL_LENGTH) return cell;

  return unescapeXml(cell.replace(MARKUP, (tag) => (BREAKS_LINE.test(tag) ? " " : "")));
}

/** Takes the markup out of an Anki export that declares it. In any other file, `<b>x</b>` is text. */
export function withoutCardMarkup(table: Table, firstLines: Line[]): Table {
  if (!firstLines.some(({ text }) => DECLARES_HTML.test(text))) return table;
  function* rows(): Generator<Row> {
    for (const row of table.rows()) yield { ...row, cells: row.cells.map(plainText) };
  }
  return { ...table, rows };
}
