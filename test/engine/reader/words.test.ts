import { expect, test } from "vitest";
import { readWords } from "../../../engine/reader/index.ts";
import { MAX_LIST_WORDS } from "../../../engine/reader/read-list.ts";
import { allWords, manyWords, read, wordsIn } from "./read.ts";

test("words are tidied, keep their spelling, and are grouped by length", () => {
  expect(readWords(["New  York", " don’t", "cafe\u0301", "Oslo"]).value).toMatchObject({
    lang: "en",
    count: 4,
    sample: ["New York", "don't", "café", "Oslo"],
    shards: [
      { length: 4, count: 2, text: "café\nOslo\n" },
      { length: 5, count: 1, text: "don't\n" },
      { length: 8, count: 1, text: "New York\n" },
    ],
  });
});

test("inline words have no titles or bullets, and are numbered from 1", () => {
  const { value } = readWords(["Word", "", "1. cat", "a_b", "x".repeat(65)]);
  expect(value.sample).toEqual(["Word", "1. cat"]);
  expect(value.skipped.map(({ line }) => line)).toEqual([4, 5]);
});

test("the language decides which spellings are one word", () => {
  const words = ["papa", "Papá", "año", "ano"];
  expect(readWords(words, "es").value.sample).toEqual(["papa", "año", "ano"]);
  expect(readWords(words).value.sample).toEqual(["papa", "año"]);
});

test("the script is inferred from the words, not from their definitions", () => {
  expect(read("кот\ta small pet that purrs\nпёс\ta loyal pet that barks").value.lang).toBe("ru");
});

test("a list with no playable word says what to do", () => {
  expect(readWords(["кот"], "en")).toMatchObject({
    code: "no_words",
    detail: expect.stringContaining("`lang`"),
    skipped: [{ line: 1, text: "кот" }],
  });
  expect(wordsIn("cat", { lang: "zh" })).toBe("unsupported_language");
});

test("only the first 100 skipped things are listed, and all are counted", () => {
  const { value } = read("cat\n".repeat(251));
  expect([value.skipped.length, value.skippedCount]).toEqual([100, 250]);
});

test.each([
  ["one line", (words) => words.join(", ")],
  ["one line, quoted", (words) => `"${words.join('","')}"`],
  ["JSON", JSON.stringify],
  [
    "JSON in weeks",
    (words) =>
      JSON.stringify([0, 15_000].map((at) => ({ title: "Week", list: words.slice(at, at + 15_000) }))),
  ],
  ["JSON keys", (words) => JSON.stringify(Object.fromEntries(words.map((word) => [word, ["a", "b"]])))],
  [
    "CSV with cells over two lines",
    (words) => `Word,Hint\n${words.map((word) => `${word},"a,\nb"\n`).join("")}`,
  ],
])("no word is lost from a long list as %s", (_, write) => {
  const words = manyWords(30_000);
  expect(allWords(read(write(words)).value)).toEqual(words);
});

test("the limit on words is exact", () => {
  const file = manyWords(MAX_LIST_WORDS).join("\n");
  expect(read(file).value.count).toBe(MAX_LIST_WORDS);
  expect(read(`${file}\nonemore`).code).toBe("too_many_words");
});
