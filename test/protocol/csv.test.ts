import Papa from "papaparse";
import { expect, test } from "vitest";
import { writeCsv } from "../../protocol/csv.ts";

test.each([
  [undefined, "Zoë,-2,0.5,"],
  ["es-MX", "Zoë,-2,0.5,"],
  ["es-419", "Zoë,-2,0.5,"],
  ["es-ES", "Zoë;-2;0,5;"],
  ["en-CA", "Zoë,-2,0.5,"],
  ["fr-CA", "Zoë;-2;0,5;"],
  ["de", "Zoë;-2;0,5;"],
  ["de-CH", "Zoë;-2;0.5;"],
])("separates cells and writes numbers as Excel expects in %s", (locale, line) => {
  expect(writeCsv([["Zoë", -2, 0.5, undefined]], locale)).toBe(`\ufeff${line}\r\n`);
});

test("leaves ordinary text as it is", () => {
  const row = ['Zoë, "Z"', "a;b", "two\nlines", "Anne-Marie", "a@b", ""];
  expect(Papa.parse(writeCsv([row]).slice(1), { delimiter: "," }).data[0]).toEqual(row);
});

test("makes no formula, whichever separator the file is split on", () => {
  const marks = ["", "x", ";", ",", "\t", "\n", "\r", '"', " "];
  const names = marks.flatMap((a) => marks.flatMap((b) => [..."=+-@"].map((sign) => `${a}${b}${sign}1+1;`)));
  for (const locale of ["en-US", "es-ES"]) {
    const file = writeCsv([names, ...names.map((name) => [1, name])], locale).slice(1);
    expect(file.split(/[,;\t\r\n]/).filter((cell) => /^[ "]*[=+\-@]/.test(cell))).toEqual([]);
  }
  expect(writeCsv([["x;=1+1;"]])).toBe(`\ufeff"x;'=1+1;"\r\n`);
});
