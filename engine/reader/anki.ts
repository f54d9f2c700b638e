import { Parser } from "htmlparser2";
import { delimitedRows } from "./delimited.ts";
import type { Table } from "./types.ts";

const SEPARATORS = { tab: "\t", comma: ",", semicolon: ";", pipe: "|", colon: ":", space: " " };
const SOUND_OR_CLOZE = /\[sound:[^[\]]*\]|\{\{c\d+::([^{}]*?)(?:::[^{}]*)?\}\}/g;
const MAX_CELL_LENGTH = 4_000;

/** The notes of an export whose `head` declares it as Anki's. In any other file, `<b>x</b>` is text. */
export function ankiTable(file: string, head: string): Table | undefined {
  const isHtml = /^#html:true\s*$/im.test(head);
  const name = /^#separator:(\w+|[^"])$/im.exec(head)?.[1].toLowerCase() ?? (isHtml ? "tab" : "");
  const separator = name.length === 1 ? name : Object.entries(SEPARATORS).find(([key]) => key === name)?.[1];
  if (!separator) return undefined;
  const declared = [...head.matchAll(/^#(guid|notetype|deck|tags) column:(\d\d?)\b/gm)];
  const names: string[] = [];
  for (const [, kind, column] of declared) names[Number(column) - 1] = kind;

  let [text, isCode] = ["", false];
  // One parser for the file: making one for each cell costs more than the parsing.
  const parser = new Parser({
    onopentagname(tag) {
      isCode = tag === "style" || tag === "script";
      if (/^(?:br|div|p|li|h\d)$/.test(tag)) text += " ";
    },
    onclosetag: () => (isCode = false),
    ontext: (piece) => (text += isCode ? "" : piece),
  });
  function textOf(cell: string): string {
    if (cell.length > MAX_CELL_LENGTH || !/[<&[{]/.test(cell)) return cell;
    text = isHtml ? "" : cell;
    if (isHtml) parser.parseComplete(cell);
    return text.replace(SOUND_OR_CLOZE, "$1");
  }
  return {
    names: declared.length > 0 ? Array.from(names, (each) => each ?? "") : undefined,
    rows: (take) => delimitedRows(file, separator)((row) => take({ ...row, cells: row.cells.map(textOf) })),
  };
}
