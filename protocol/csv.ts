/** Writes every CSV file: the API's, the page's and the command's. */

export type Cell = string | number | null | undefined;

/** Excel reads a CSV file as UTF-8 only after this mark. */
const BYTE_ORDER_MARK = "\ufeff";

/**
 * Where a formula could begin. A spreadsheet that expects another separator ignores the quotes and
 * starts a cell after any of them, so `x;=1+1` needs its apostrophe in the middle.
 */
const FORMULA_START = /(^|[,;\t\r\n])(?=[ "]*[=+\-@])/g;

/** These write decimals with a point, and still part cells with a semicolon. */
const SEMICOLON_REGIONS = ["CH", "LI"];

function textCell(text: string): string {
  const safe = text.replace(FORMULA_START, "$1'");
  return safe !== text || /[",;\t\r\n]/.test(text) ? `"${safe.replaceAll('"', '""')}"` : text;
}

/**
 * `locale` is the user's own, such as `es-MX`, and not the language of the text: Excel takes its
 * separator and its decimal mark from the region. Without one, they are a comma and a point.
 */
export function writeCsv(rows: Cell[][], locale = "en"): string {
  const decimalMark = (0.5).toLocaleString(locale).includes(",") ? "," : ".";
  const { region = "" } = new Intl.Locale(locale);
  const separator = decimalMark === "," || SEMICOLON_REGIONS.includes(region) ? ";" : ",";
  const write = (cell: Cell): string =>
    typeof cell === "number" ? String(cell).replace(".", decimalMark) : textCell(cell ?? "");
  return BYTE_ORDER_MARK + rows.map((row) => `${row.map(write).join(separator)}\r\n`).join("");
}
