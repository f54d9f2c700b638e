import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { LETTERS_BY_LANGUAGE } from "../../engine/words/languages.ts";
import { ENGLISH_FILE, loadLanguages } from "../../scripts/build/languages.ts";
import { usualRows } from "../../site/game/layouts.ts";
import { formatsFor } from "../../site/messages/formats.ts";
import * as english from "../../site/messages/index.ts";
import { resultsCsv } from "../../site/owner/results-csv.ts";

const LANGUAGES = (await loadLanguages()).map(({ messages }) => [messages.lang, messages]);

test("a language file that lacks a message or a parameter fails the type check, by name", () => {
  const folder = mkdtempSync(join(tmpdir(), "catalogues-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const from = JSON.stringify(ENGLISH_FILE);
  const changes = {
    it: "",
    nl: 'export const missing = { title: "Weg" };',
    pl: 'export const play = { ...en.play, miss: () => "Nie." };',
    sv: 'export const play = { ...en.play, miss: (guess: string) => "Nej." };',
  };
  for (const [tag, change] of Object.entries(changes))
    writeFileSync(
      join(folder, `${tag}.ts`),
      `import * as en from ${from};\nexport * from ${from};\n${change}`,
    );
  const command = ["--import", "tsx", "scripts/check-languages.ts", folder];
  const { status, stdout } = spawnSync(process.execPath, command, { encoding: "utf8" });
  expect(status).not.toBe(0);
  expect(
    stdout.match(/.*error.*/g).sort((a, b) => a.match(/\w+\.ts/)[0].localeCompare(b.match(/\w+\.ts/)[0])),
  ).toEqual([
    expect.stringMatching(/nl\.ts.*missing\.text is missing/),
    expect.stringMatching(/pl\.ts.*play\.miss takes other parameters/),
    expect.stringMatching(/sv\.ts.*'guess' is declared but its value is never read/),
  ]);
});

/** A refusal or a cause takes its facts as one object, whose fields the type check cannot count. */
function factsUsed(messages) {
  const groups = Object.keys(english).filter((name) => /^(?!file[R])\w*(refusals|causes)$/i.test(name));
  return groups.flatMap((group) =>
    Object.entries(messages[group]).flatMap(([code, message]) => {
      const used = new Set();
      if (typeof message === "function")
        message(new Proxy({}, { get: (_, fact) => used.add(fact) && (fact === "lengths" ? [2] : 2) }));
      return [...used].sort().map((fact) => `${group}.${code}: ${fact}`);
    }),
  );
}

test.each(LANGUAGES)("each refusal in %s tells the same facts as in English", (_lang, messages) => {
  expect(factsUsed(messages)).toContain("refusals.invalid_letter: letter");
  expect(factsUsed(messages).sort()).toEqual(factsUsed(english).sort());
});

test("an exact number outranks its plural class", () => {
  const forms = { 0: "aucun mot", one: "# mot", other: "# mots" };
  expect([0, 1, 2].map((count) => formatsFor("fr").plural(count, forms))).toEqual([
    "aucun mot",
    "1 mot",
    "2 mots",
  ]);
});

const scriptOf = (lang) => ({ lang, alphabet: [...LETTERS_BY_LANGUAGE[lang]] });

test.each([
  ["en", "en", "en-US", "qwertyuiop asdfghjkl zxcvbnm"],
  ["en", "fr", "fr-FR", "azertyuiop qsdfghjklm wxcvbn"],
  ["en", "fr", "en-US", "azertyuiop qsdfghjklm wxcvbn"],
  ["en", "fr", "fr-CA", "qwertyuiop asdfghjkl zxcvbnm"],
  ["fr", "fr", "fr-CH", "qwertzuiop asdfghjkl yxcvbnmæœ"],
  ["de", "de", "de", "qwertzuiop asdfghjkl yxcvbnmß"],
  ["es", "es", "es-MX", "qwertyuiop asdfghjklñ zxcvbnm"],
  ["es", "de", "de", "qwertzuiop asdfghjklñ yxcvbnm"],
  ["fr", "en", "en-GB", "qwertyuiop asdfghjkl zxcvbnmæœ"],
  ["cs", "en", "cs-CZ", "qwertzuiop asdfghjkl yxcvbnm čřšž"],
  ["ru", "fr", "fr", "йцукенгшщзх фывапролджэ ячсмитьбюъ"],
  ["el", "en", "en", "ερτυθιοπ ασδφγηξκλ ζχψωβνμ"],
  ["he", "en", "he", "פוטארק לחיעכגדש תצמנהבסז"],
  ["fa", "en", "fa-IR", "جحخهعغفقثصض گکمنتالبیسش چوپدذرزژطظء"],
  [
    "ja",
    "en",
    "ja",
    "あいうえおかきくけこ さしすせそたちつてと なにぬねのはひふへほ まみむめもやゆよ らりるれろわをん",
  ],
  ["bg", "en", "ru", "абвгдежзий клмнопрсту фхцчшщъьюя"],
])("words in %s, on a page in %s, in a %s browser have the keys %s", (lang, page, browser, rows) => {
  expect(usualRows(scriptOf(lang), page, browser).map((row) => row.join(""))).toEqual(rows.split(" "));
});

test("every alphabet has each of its keys once, in rows that fit a phone, under any layout", () => {
  for (const lang of Object.keys(LETTERS_BY_LANGUAGE)) {
    for (const page of ["en", "fr", "de", "ru", lang]) {
      const rows = usualRows(scriptOf(lang), page, page);
      expect(rows.flat().sort()).toEqual(scriptOf(lang).alphabet.sort());
      expect([lang, page, rows.every(({ length }) => length > 0 && length <= 12)]).toEqual([
        lang,
        page,
        true,
      ]);
    }
  }
});

test("the results' file has the lesson's words in order, and no cell that is a formula", () => {
  const games = [
    { answer: "a;b", status: "won", misses: 1, hints: 2 },
    { answer: "a;b", status: "lost", misses: 6, hints: 0 },
  ];
  expect(resultsCsv([{ name: '=1+"1"', played: 2, games }], ["fox"]).split("\r\n")).toEqual([
    '\ufeffNo,Name,Played,Won,Misses,Hints,fox,"a;b"',
    `1,"'=1+""1""",2,1,7,2,,"won, 1 miss, 2 hints; lost, 6 misses"`,
    "",
  ]);
});

test("the results' file names pupils as the table does, and leaves a mended word out of their totals", () => {
  const games = [
    { answer: "becuase", status: "lost", misses: 6, hints: 1, withdrawn: true },
    { answer: "because", status: "won", misses: 1, hints: 0 },
  ];
  const idle = { name: "Mia", played: 0, games: [] };
  const pupils = [{ name: "Mia", played: 2, games }, idle, { ...idle, live: true }];
  expect(resultsCsv(pupils, ["because"]).split("\r\n")).toEqual([
    "\ufeffNo,Name,Played,Won,Misses,Hints,because,becuase (not counted)",
    '1,Mia,1,1,1,0,"won, 1 miss","lost, 6 misses, 1 hint"',
    "2,Mia (2),0,0,0,0,,",
    "3,Mia (live),0,0,0,0,,",
    "",
  ]);
});
