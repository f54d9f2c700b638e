/** Splits pasted text into rows of cells. A CSV library would not do: one stray quote must spoil no other cell. */

/** Quotes that do not enclose a whole cell, such as a nickname's, are part of its text. */
const quotedCell = (ends: string): string => ` *"((?:[^"]|"")*)" *(?=[${ends}\\n]|$)`;
const ANY_QUOTED = new RegExp(`(?<=^|[\\t;,\\n])${quotedCell("\\t;,")}`, "g");

export interface Cells {
  rows: string[][];
  separator: string;
  /** People type a space after a separator, and spreadsheets do not. */
  isTyped: boolean;
}

export function cellsIn(pasted: string): Cells {
  const text = pasted.replace(/\r\n?|[\v\f\u2028\u2029]/g, "\n");
  const bare = text.replace(ANY_QUOTED, "x");
  const linesWith = (mark: string): number => bare.split("\n").filter((line) => line.includes(mark)).length;
  const separator = /\S *\t/.test(bare) ? "\t" : linesWith(";") >= (linesWith(",") || 1) ? ";" : ",";
  const cell = new RegExp(`(?:${quotedCell(separator)}|([^${separator}\\n]*))(.|\\n|$)`, "g");
  const rows: string[][] = [[]];
  for (const [, quoted, plain, end] of text.matchAll(cell)) {
    rows.at(-1)?.push(plain ?? quoted.replaceAll('""', '"'));
    if (end !== separator) rows.push([]);
  }
  return {
    rows: rows.filter((row) => row.some((each) => each.trim())),
    separator,
    isTyped: separator !== "\t" && !new RegExp(`${separator}\\S`).test(bare),
  };
}
