import { expect, test } from "vitest";
import { LETTERS_BY_LANGUAGE } from "../../engine/words/languages.ts";
import { usualRows } from "../../site/ui/layouts.ts";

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

test("twelve accented letters need only a fourth row", () => {
  const alphabet = [...LETTERS_BY_LANGUAGE.en, ..."àáâãçéêíóôõú"];
  const rows = usualRows({ lang: "pt", alphabet, accents: "count" }, "pt", "pt");
  expect(rows.slice(2).map((row) => row.join(""))).toEqual(["zxcvbnmàá", "âãçéêíóôõú"]);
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
