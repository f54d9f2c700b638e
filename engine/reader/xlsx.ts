import { cause } from "../causes.ts";
import { refuseZip } from "./file-kinds.ts";
import { isFilled } from "./lines.ts";
import type { Row, Table } from "./types.ts";
import { attributeNamed, elementsNamed, unescapeXml } from "./xml.ts";
import { Archive, damagedWorkbook, MAX_INFLATED_BYTES, oversizedWorkbook } from "./zip.ts";

const WORKBOOK = "xl/workbook.xml";
const MAX_SHEETS = 200;
const MAX_COLUMNS = 16_384;
const MAX_CELL_XML = 16 * 1024;
/** A shared string or a far column costs more to read than it takes in the file, so that work has a bound too. */
const MAX_WORK = MAX_INFLATED_BYTES * 4;

const [sheetsIn, relationsIn, stringsIn, rowsIn, cellsIn, valuesIn, textsIn] = [
  "sheet",
  "Relationship",
  "si",
  "row",
  "c",
  "v",
  "t",
].map(elementsNamed);
const [nameOf, stateOf, relationOf, idOf, targetOf, placeOf, typeOf] = [
  "name",
  "state",
  "id",
  "Id",
  "Target",
  "r",
  "t",
].map(attributeNamed);

/** The text of a string's runs, without the reading guides that Japanese Excel puts after them. */
function textOf(xml: string): string {
  let text = "";
  for (const { content } of textsIn(xml.split("<rPh", 1)[0])) text += content;
  return unescapeXml(text).replace(/_x([\dA-F]{4})_/g, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}

/** Looks up a shared string's XML by its number. Only offsets are kept, to save memory. */
function sharedStrings(xml: string): (index: number) => string {
  let count = 0;
  for (const _ of stringsIn(xml)) count++;
  const starts = new Uint32Array(count);
  const lengths = new Uint16Array(count);
  let next = 0;
  for (const { start, content } of stringsIn(xml)) {
    starts[next] = start;
    lengths[next++] = Math.min(content.length, MAX_CELL_XML);
  }
  return (index) => {
    if (starts[index] === undefined) throw damagedWorkbook();
    return xml.slice(starts[index], starts[index] + lengths[index]);
  };
}

/** The column of a reference such as "AB12", counted from 0, or -1 without one. */
function columnOf(reference = ""): number {
  const letters = /^[A-Z]{0,3}/.exec(reference)?.[0] ?? "";
  return [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function* sheetRows(sheet: string, shared: (index: number) => string): Generator<Row> {
  let work = 0;

  function textOfCell(type: string | undefined, content: string): string {
    const [value] = valuesIn(content);
    if (type !== "inlineStr" && !value?.content) return "";
    // Excel turns the spelling words "true" and "false" into booleans.
    if (type === "b") return value.content === "1" ? "TRUE" : "FALSE";
    if (type !== "s" && type !== "inlineStr") return unescapeXml(value.content.slice(0, MAX_CELL_XML));
    const xml = type === "s" ? shared(Number(value.content)) : content.slice(0, MAX_CELL_XML);
    work += xml.length;
    if (work > MAX_WORK) throw oversizedWorkbook();
    return xml.length === MAX_CELL_XML ? xml : textOf(xml);
  }

  let line = 0;
  let lastFilled = 0;
  for (const row of rowsIn(sheet)) {
    line = Math.max(line + 1, Number(placeOf(row.tag)) | 0);
    const cells: string[] = [];
    let column = -1;
    for (const { tag, content } of cellsIn(row.content)) {
      column = Math.max(column + 1, columnOf(placeOf(tag)));
      if (column >= MAX_COLUMNS) throw damagedWorkbook();
      const text = textOfCell(typeOf(tag), content);
      if (!isFilled(text)) continue;
      while (cells.length < column) cells.push("");
      cells.push(text);
    }
    if (cells.length === 0) continue;
    work += cells.length;
    if (work > MAX_WORK) throw oversizedWorkbook();
    yield { line, cells, afterBlank: line > lastFilled + 1 };
    lastFilled = line;
  }
}

function pathOfSheet(archive: Archive, sheetTag: string): string {
  const id = relationOf(sheetTag);
  for (const { tag } of relationsIn(archive.text("xl/_rels/workbook.xml.rels"))) {
    const target = idOf(tag) === id && targetOf(tag);
    if (target) return target.startsWith("/") ? target.slice(1) : `xl/${target}`;
  }
  throw damagedWorkbook();
}

/** The first visible sheet of an .xlsx workbook. The other sheets are reported by name. */
export function workbookTable(bytes: Uint8Array): Table {
  const archive = new Archive(bytes);
  if (!archive.names.includes(WORKBOOK)) refuseZip(bytes, archive.names);
  const sheets: string[] = [];
  for (const { tag } of sheetsIn(archive.text(WORKBOOK))) if (sheets.push(tag) === MAX_SHEETS) break;
  const first = sheets.find((tag) => (stateOf(tag) ?? "visible") === "visible");
  if (!first) throw damagedWorkbook();
  const sheet = archive.text(pathOfSheet(archive, first));
  const shared = sharedStrings(archive.text("xl/sharedStrings.xml"));
  return {
    *rows() {
      yield* sheetRows(sheet, shared);
      for (const tag of sheets.filter((other) => other !== first)) {
        yield {
          line: 1,
          cells: [unescapeXml(nameOf(tag) ?? "")],
          skip: cause("other_sheet"),
        };
      }
    },
  };
}
