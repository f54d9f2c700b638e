import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { useServer } from "../../support/server.ts";

const server = useServer();

async function boardsAfter(settings, letters) {
  const { id } = await server.api.createGame({ lives: null, ...settings });
  const boards = [];
  for (const letter of letters) boards.push((await server.api.guess(id, { letter })).pattern);
  return boards;
}

test.each([
  ["fr", "Élève", "e", ["é_è_e"]],
  ["fr", "été", ["e\u0301"], ["é_é"]],
  ["es", "añadís", "niñ", ["______", "____í_", "_ñ__í_"]],
  ["tr", "Iğdırİli", "iI", ["_____i_i", "ı__ı_i_i"]],
  ["de", "Straße", "sß", ["s_____", "s___ß_"]],
  [undefined, "ΚΟΣΜΟΣ", "ς", ["__σ__ς"]],
  [undefined, "Ёжей", "еи", ["ё_е_", "ё_е_"]],
  [undefined, "don’t 4 😀 me", "n", ["__n'_ 4 😀 __"]],
])("in %s, %s takes %j", async (lang, word, letters, boards) => {
  expect(await boardsAfter({ words: [word], lang }, letters)).toEqual(boards);
});

test("an accent shows as soon as every possible word agrees on it", async () => {
  const settings = { words: ["dés", "des!", "ver", "fée"], lang: "fr", answer: "dés" };
  expect(await boardsAfter(settings, "ev")).toEqual(["_e_", "_é_"]);
});

test("spellings that play alike are one word, and the loss is reported", async () => {
  const game = await server.api.createGame({ words: ["papá", "papa"], lang: "es", showCount: true });
  expect(game).toMatchObject({ possible: 1, skippedCount: 1, skipped: [{ line: 2, text: "papa" }] });
  expect(await server.api.guess(game.id, { word: "PAPA" })).toMatchObject({ status: "won", answer: "papá" });
});

test("a phrase is possible only among those of its shape", async () => {
  const words = ["ice cap", "hot dog", "hot-rod", "lantern"];
  const game = await server.api.createGame({ words, answer: "hot dog", xray: true });
  expect(game).toMatchObject({ pattern: "___ ___", length: 7 });
  expect((await server.api.xray(game.id)).words).toEqual(["ice cap", "hot dog"]);
});

test.each([
  ["fr", "cœur à l'été"],
  ["de", "Größenwahn"],
  ["uk", "ґудзик їжака"],
  [undefined, "שלום"],
  [undefined, "カタカナ"],
  [undefined, "Łódź ".repeat(13).trim()],
])("in %s, %s can be won from the keyboard", async (lang, word) => {
  let game = await server.api.createGame({ words: [word], lang, lives: null });
  for (const letter of game.alphabet)
    if (game.status === "playing") game = await server.api.guess(game.id, { letter });
  expect(game).toMatchObject({ status: "won", answer: word, pattern: word.toLowerCase() });
});

async function gameOn(file, lang, settings) {
  const { body } = await server.call(
    "POST",
    `/lists?lang=${lang}`,
    readFileSync(`test/fixtures/word-lists/${file}`),
  );
  expect(body.skipped).toEqual([]);
  return server.api.createGame({ list: body.id, ...settings });
}

test("a Hausa list has keys for its own letters", async () => {
  const game = await gameOn("missing-keys.txt", "ha", { answer: "ƙasa", showCount: true });
  expect(game.possible).toBe(3);
  expect((await server.api.guess(game.id, { letter: "Ƙ" })).pattern).toBe("ƙ___");
});

test("a space does for a zero-width non-joiner", async () => {
  const { id } = await gameOn("untypable-sign.txt", "fa");
  expect(await server.api.guess(id, { word: "گل ها" })).toMatchObject({
    status: "won",
    answer: "گل\u200cها",
  });
});

test("a board counts code points, and plain text draws a mark with its letter", async () => {
  const game = await gameOn("combining-marks.txt", "hi");
  expect(game).toMatchObject({ length: 5, pattern: "_ि_ा_" });
  const { text } = await server.call(
    "POST",
    `/games/${game.id}/guesses`,
    { letter: "त" },
    { Accept: "text/plain" },
  );
  expect(text).toContain("  ◌ि ता _\n");
});

test.each([
  ["pt", { lang: "pt", possible: 1 }],
  ["it", { lang: "it", possible: 1 }],
  ["en-GB", { lang: "en", list: "everyday" }],
])("an answer in %s hides among English words only if it is English", async (lang, expected) => {
  expect(await server.api.createGame({ answer: "casa", lang, mode: "evil", showCount: true })).toMatchObject(
    expected,
  );
});
