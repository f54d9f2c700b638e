import { describe, expect, test } from "vitest";
import * as naive from "../../support/naive.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
const HEAR = ["heard", "hears", "heart"];

async function playLetters(settings, letters) {
  let game = await server.api.createGame(settings);
  for (const letter of letters) game = await server.api.guess(game.id, { letter });
  return game;
}

describe("starting", () => {
  test("no body gives a hurtful game on everyday, with par + 1 lives", async () => {
    const { status, headers, body } = await server.call("POST", "/games");
    expect(status).toBe(201);
    expect(headers.get("Location")).toBe(`/api/v1/games/${body.id}`);
    expect(body).toMatchObject({
      mode: "hurtful",
      list: "everyday",
      lang: "en",
      status: "playing",
      guessed: [],
      hints: 0,
    });
    expect(body.pattern).toBe("_".repeat(body.length));
    expect(body.lives).toBe(Math.max(6, body.par.atMost + 1));
    expect(body.alphabet).toHaveLength(26);
    expect(await server.api.game(body.id)).toEqual(body);
  });

  test("a starting board costs no life, and its letters are already guessed", async () => {
    const game = await server.api.createGame({
      words: HEAR,
      start: { pattern: "HEA__", wrong: ["s"] },
      lives: 3,
      showCount: true,
    });
    expect(game).toMatchObject({
      pattern: "hea__",
      guessed: ["h", "e", "a", "s"],
      wrong: ["s"],
      livesLeft: 3,
      possible: 2,
    });
    expect(await server.api.guess(game.id, { letter: "s" })).toMatchObject({
      hit: false,
      repeated: true,
      livesLeft: 3,
    });
    expect(await server.api.guess(game.id, { letter: "h" })).toMatchObject({ hit: true, repeated: true });
  });

  test("a seed repeats the length, the mode and every target", async () => {
    const story = async (seed) => {
      const { id } = await playLetters({ mode: "mystery", seed, lives: null }, "eat");
      await server.api.resign(id);
      return server.api.review(id);
    };
    expect(await story(7)).toEqual(await story(7));
    expect(await story(8)).not.toEqual(await story(7));
  });

  test("an answer that the list lacks joins the possible words, and leaves the list as it was", async () => {
    const before = await server.api.words("easy", 4);
    const game = await server.api.createGame({ list: "easy", answer: "Zyxw", showCount: true });
    expect(game).toMatchObject({ mode: "normal", possible: before.length + 1 });
    expect(await server.api.guess(game.id, { word: "ZYXW" })).toMatchObject({
      status: "won",
      pattern: "zyxw",
      answer: "Zyxw",
    });
    expect(await server.api.words("easy", 4)).toEqual(before);
    expect((await server.api.createGame({ list: "easy", length: 4, showCount: true })).possible).toBe(
      before.length,
    );
  });

  test("an answer of a shape, length or script that the list lacks still plays", async () => {
    expect(await playLetters({ answer: "to be, or not to be: a question" }, "tob")).toMatchObject({
      pattern: "to b_, o_ _ot to b_: _ ____t_o_",
    });
    expect(await playLetters({ answer: "Кот" }, "кот")).toMatchObject({ lang: "ru", status: "won" });
    expect(await playLetters({ answer: "niño", lang: "es" }, "n")).toMatchObject({ pattern: "n___" });
  });
});

describe("guessing", () => {
  test("a repeat changes nothing, even after the end, but a new guess then is a conflict", async () => {
    const { id } = await playLetters({ words: HEAR, lives: 2 }, "hd");
    expect(await server.api.guess(id, { letter: "D" })).toMatchObject({
      hit: false,
      repeated: true,
      livesLeft: 1,
    });
    await server.api.guess(id, { word: "hears" });
    expect(await server.api.guess(id, { word: "Hears" })).toMatchObject({
      repeated: true,
      status: "lost",
      livesLeft: 0,
    });
    expect(await server.api.guess(id, { letter: "h" })).toMatchObject({ hit: true, repeated: true });
    await expect(server.api.guess(id, { letter: "t" })).rejects.toMatchObject({
      status: 409,
      code: "game_over",
    });
  });

  test("a wrong word costs a life, listed or not", async () => {
    const { id } = await server.api.createGame({ words: HEAR, lives: 5, showCount: true });
    expect(await server.api.guess(id, { word: "xxxxx" })).toMatchObject({
      hit: false,
      livesLeft: 4,
      possible: 3,
    });
    await server.api.guess(id, { word: "heard" });
    await server.api.guess(id, { word: "heart" });
    expect(await server.api.guess(id, { word: "hears" })).toMatchObject({
      hit: true,
      status: "won",
      livesLeft: 2,
      wrongWords: ["xxxxx", "heard", "heart"],
      wrong: [],
    });
  });

  test.each([
    ["hear", "4 characters"],
    ["beard", 'place 1 shows "h"'],
    ["hears", '"s" is a wrong letter'],
    ["heath", '"h" would already show'],
    ["he-rd", "place 3 hides a letter"],
  ])("%s does not fit, and is refused for free", async (word, reason) => {
    const game = await playLetters({ words: HEAR }, "hs");
    await expect(server.api.guess(game.id, { word })).rejects.toMatchObject({
      code: "word_does_not_fit",
      message: expect.stringContaining(reason),
    });
    expect((await server.api.game(game.id)).livesLeft).toBe(game.livesLeft);
  });

  test("with no limit, every letter can be wrong", async () => {
    const game = await playLetters({ words: ["zz"], lives: null }, "abcdefghijklmnopqrstuvwxyz");
    expect(game).toMatchObject({ status: "won", lives: null, livesLeft: null, misses: 25 });
  });

  test("resigning loses a game, and leaves a won one as it is", async () => {
    const { id } = await server.api.createGame({ words: HEAR });
    const lost = await server.api.resign(id);
    expect(lost).toMatchObject({ status: "lost", possible: 3 });
    expect(HEAR).toContain(lost.answer);
    expect(await server.api.resign(id)).toEqual(lost);
    expect((await server.api.resign((await playLetters({ words: ["a"] }, "a")).id)).status).toBe("won");
  });

  test("twenty guesses at once leave a game as some order of them would", async () => {
    // A length that nothing has loaded yet, so that the guesses meet while the words are on their way.
    const settings = { mode: "hurtful", list: "full", length: 5, lives: 12, seed: 1 };
    const { id } = await server.api.createGame(settings);
    const letters = [..."etaoinshrdlucmfwypvb"];
    const replies = await Promise.all(
      letters.map((letter) => server.call("POST", `/games/${id}/guesses`, { letter })),
    );
    const game = await server.api.game(id);
    const taken = replies.filter(({ status }) => status === 200).map(({ body }) => body.guessed.at(-1));
    expect(replies.every(({ status }) => status === 200 || status === 409)).toBe(true);
    expect(taken.sort()).toEqual(game.guessed.toSorted());
    const { hit, repeated, ...inOrder } = await playLetters(settings, game.guessed);
    expect({ ...inOrder, id }).toEqual(game);
    expect(naive.possibleWords(await server.api.words("full", 5), game).length).toBeGreaterThan(0);
  });
});

describe("secrets", () => {
  /** All that a player receives while making one sure miss, with the id taken out. */
  async function received(settings) {
    const created = await server.call("POST", "/games", settings);
    const path = `/games/${created.body.id}`;
    const replies = [
      created,
      await server.call("POST", `${path}/hints`),
      await server.call("POST", `${path}/guesses`, { letter: "z" }),
      await server.call("GET", path),
      await server.call("GET", `${path}/xray`),
      await server.call("GET", `${path}/review`),
      await server.call("POST", `${path}/guesses`, { letter: "e", mode: "helpful" }),
    ];
    const seen = replies.map(({ status, headers, text }) => [
      status,
      [...headers].filter(([name]) => name !== "date"),
      text,
    ]);
    return {
      seen: JSON.stringify(seen).replaceAll(created.body.id, ""),
      end: await server.api.resign(created.body.id),
    };
  }

  test("mystery games look alike whatever their target and mode, until the end", async () => {
    const seeds = Array.from({ length: 25 }, (_, seed) => seed);
    const games = await Promise.all(seeds.map((seed) => received({ mode: "mystery", words: HEAR, seed })));
    expect(new Set(games.map(({ seen }) => seen)).size).toBe(1);
    expect(games[0].seen).not.toMatch(/hear[dst]|possible/);
    expect(new Set(games.map(({ end }) => end.mode)).size).toBe(6);
    expect(new Set(games.map(({ end }) => end.answer)).size).toBe(3);
  });
});

describe("the x-ray", () => {
  const words = ["what", "pump", "pull", "lute", "bump", "that"];

  test("shows the target, a page of the words, and any letter's families without guessing it", async () => {
    const { id } = await server.api.createGame({ words, xray: true, answer: "lute" });
    expect(await server.api.xray(id, { offset: 1, limit: 2 })).toEqual({
      target: "lute",
      possible: 6,
      words: ["pump", "pull"],
    });
    const { families } = await server.api.xray(id, { letter: "P" });
    expect(families.map(({ pattern, count }) => [pattern, count])).toEqual([
      ["____", 3],
      ["___p", 1],
      ["p___", 1],
      ["p__p", 1],
    ]);
    expect((await server.api.game(id)).guessed).toEqual([]);
  });

  test("a guess's mode holds for that guess alone", async () => {
    const { id } = await server.api.createGame({ words, xray: true, mode: "evil" });
    expect(await server.api.guess(id, { letter: "u", mode: "helpful" })).toMatchObject({
      pattern: "_u__",
      mode: "evil",
    });
    expect(await server.api.guess(id, { letter: "p" })).toMatchObject({ hit: false, possible: 1 });
  });
});
