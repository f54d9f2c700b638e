import { strToU8, zipSync } from "fflate";

/** An .xlsx file with these parts inside the usual wrappers. `sheets` lists the workbook's tabs. */
export function workbook({
  rows,
  strings = [],
  sheets = '<sheet name="Words" sheetId="1" r:id="rId1"/>',
  more,
}) {
  const parts = {
    "xl/workbook.xml": `<workbook><sheets>${sheets}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels":
      '<Relationships><Relationship Id="rId1" Target="/xl/worksheets/sheet7.xml"/><Relationship Id="rId2" Target="chartsheets/sheet1.xml"/></Relationships>',
    "xl/worksheets/sheet7.xml": `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
    "xl/sharedStrings.xml": `<sst>${strings.map((xml) => `<si>${xml}</si>`).join("")}</sst>`,
    ...more,
  };
  return zipSync(
    Object.fromEntries(
      Object.entries(parts)
        .filter(([, xml]) => xml)
        .map(([name, xml]) => [name, strToU8(xml)]),
    ),
  );
}

/** A column of words, written as Excel writes it. */
export function workbookOf(words) {
  const row = (_, index) =>
    `<row r="${index + 1}" spans="1:1" x14ac:dyDescent="0.25"><c r="A${index + 1}" t="s"><v>${index}</v></c></row>`;
  return workbook({ rows: words.map(row).join(""), strings: words.map((word) => `<t>${word}</t>`) });
}
