import { decodeXML } from "entities";
import { Parser } from "htmlparser2";
import { cause } from "../causes.ts";
import { refuseZip } from "./file-kinds.ts";
import { isFilled } from "./lines.ts";
import type { Row, Table } from "./types.ts";
import { damagedWorkbook, MAX_INFLATED_BYTES, openArchive, oversizedWorkbook } from "./zip.ts";

const WORKBOOK = "xl/workbook.xml";
const MAX_SHEETS_TRIED = 10;
const MAX_TEXT_LENGTH = 2_000;
/** Of nesting, of one element's attributes, and of sheets. No workbook comes near it. */
const MOST = 200;

type Attributes = Record<string, string | undefined>;

/** Hands over each element as it closes. `text` is that of the strings and values since the last cell or shared string. */
function readXml(xml: string, take: (name: string, attributes: Attributes, text: string) => void): void {
  const open: [string, Attributes][] = [];
  let [text, attributeCount] = ["", 0];
  const onattribute = (): void => {
    if (++attributeCount > MOST || open.length > MOST) throw damagedWorkbook();
  };
  function onopentag(name: string, attributes: Attributes): void {
    open.push([name.slice(name.indexOf(":") + 1), attributes]);
    attributeCount = 0;
    onattribute();
  }
  function ontext(piece: string): void {
    const name = open.at(-1)?.[0];
    // `rPh` is a reading guide, which Japanese Excel puts after a string.
    if ((name === "v" || name === "t") && open.at(-2)?.[0] !== "rPh")
      text = (text + piece).slice(0, MAX_TEXT_LENGTH);
  }
  function onclosetag(): void {
    const [name, attributes] = open.pop() ?? ["", {}];
    const isWhole = name === "c" || name === "si";
    const hasEscapes = isWhole && /[&_]/.test(text);
    take(name, attributes, hasEscapes ? decodeXML(text.replace(/_x([\dA-F]{4})_/g, "&#x$1;")) : text);
    if (isWhole) text = "";
  }
  const handlers = { onattribute, onopentag, ontext, onclosetag };
  new Parser(handlers, { xmlMode: true, decodeEntities: false }).end(xml);
}

function elementsOf(xml: string, wanted: string): Attributes[] {
  const found: Attributes[] = [];
  readXml(xml, (name, attributes) => name === wanted && found.length < 10 * MOST && found.push(attributes));
  return found;
}

function readSheet(sheet: string, shared: string[], take: (row: Row) => void): void {
  let [line, lastFilled, column, work] = [0, 0, 0, 0];
  let cells: string[] = [];
  readXml(sheet, (name, { r: place = "", t: type }, value) => {
    if (name === "c") {
      let named = 0;
      for (let at = 0; at < 3 && place[at] >= "A"; at++) named = named * 26 + place.charCodeAt(at) - 64;
      column = Math.max(column + 1, named);
      // Excel turns the spelling words "true" and "false" into booleans.
      const texts = type === "s" ? shared : type === "b" ? ["FALSE", "TRUE"] : undefined;
      const text = texts && value ? texts[Number(value)] : value;
      if (text === undefined || column > 2 ** 14) throw damagedWorkbook();
      while (isFilled(text) && cells.length < column) cells.push(cells.length < column - 1 ? "" : text);
    } else if (name === "row") {
      line = Math.max(line + 1, Number(place) | 0);
      // A far column costs more to read than it takes in the file, so that work has a bound too.
      work += cells.length;
      if (work > MAX_INFLATED_BYTES) throw oversizedWorkbook();
      if (cells.length > 0) take({ line, cells, afterBlank: line > lastFilled + 1 });
      [cells, column, lastFilled] = [[], 0, cells.length > 0 ? line : lastFilled];
    }
  });
}

/** The first visible sheet that holds anything, which a chart does not. The other sheets are reported by name. */
export function workbookTable(bytes: Uint8Array): Table {
  const archive = openArchive(bytes);
  if (!archive.names.some((name) => name.toLowerCase() === WORKBOOK)) refuseZip(bytes, archive.names);
  const tabs = elementsOf(archive.text(WORKBOOK), "sheet");
  const visible = tabs.filter(({ state = "visible" }) => state === "visible");
  if (visible.length === 0) throw damagedWorkbook();
  const relations = elementsOf(archive.text("xl/_rels/workbook.xml.rels"), "Relationship");
  let sheet = "";
  const chosen = visible.slice(0, MAX_SHEETS_TRIED).find((tab) => {
    const id = Object.entries(tab).find(([key]) => /(^|:)id$/.test(key))?.[1];
    const target = relations.find(({ Id }) => Id === id)?.Target;
    if (!target) throw damagedWorkbook();
    sheet = archive.text(target.startsWith("/") ? target.slice(1) : `xl/${target}`);
    return /<(\w{1,20}:)?(v|is)[\s>]/.test(sheet);
  });
  const shared: string[] = [];
  readXml(archive.text("xl/sharedStrings.xml"), (name, _, text) => name === "si" && shared.push(text));
  function rows(take: (row: Row) => void): void {
    readSheet(sheet, shared, take);
    for (const { name = "" } of tabs.filter((tab) => tab !== (chosen ?? visible[0])))
      take({ line: 1, cells: [decodeXML(name)], skip: cause("other_sheet") });
  }
  return { rows };
}
