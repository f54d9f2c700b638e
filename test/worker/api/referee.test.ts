import { expect, test } from "vitest";
import { createEngine } from "../../../package/index.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
const TIED = { words: ["xxee", "exxx"], ties: "alphabetical" };

test("POST /check answers as the engine does, on inline, built-in and uploaded words", async () => {
  const { api } = server;
  const words = ["ally", "cool", "good", "hope", "ibex"];
  const turns = [..."eoz"].map((guess) => ({ guess, pattern: guess === "z" ? "z___" : "____" }));
  const question = { length: 4, turns, mode: "hurtful" };
  const checked = await api.check({ words, ...question });
  expect(checked).toMatchObject({
    ok: false,
    misses: 2,
    turns: [
      { verdict: "ok", possible: 3 },
      { verdict: "wrong_family", expected: ["_oo_"], possible: 1 },
      { verdict: "lie", possible: 0 },
    ],
  });
  expect(checked).toEqual(createEngine({ words }).check(question));
  expect(await api.check({ list: (await api.uploadList(words.join("\n"))).id, ...question })).toEqual(
    checked,
  );
  expect(await api.check(question)).toEqual(createEngine().check(question));
  expect((await api.check({ words: [...words, "42"], ...question })).skippedCount).toBe(1);
});

test.each([
  [
    { length: 4, turns: [{ guess: "e", pattern: "___" }] },
    { code: "invalid_field", values: { turn: 1 } },
  ],
  [{ length: 60, turns: [] }, { code: "no_words_of_length" }],
  [
    { length: 4, turns: [], mode: "sly" },
    { code: "invalid_field", field: "mode" },
  ],
])("POST /check refuses %j", async (question, problem) => {
  expect(await server.call("POST", "/check", question)).toMatchObject({ status: 422, body: problem });
});

test("POST /solve gives a letter's families, and none where there is no letter to play", async () => {
  const solve = (question) => server.api.solve({ words: ["heard", "hears", "heart"], ...question });
  expect(await solve({ pattern: "hear_", letter: "T", playOut: true })).toMatchObject({
    letter: "d",
    hurtfulMisses: 2,
    families: [
      { pattern: "hear_", count: 2, hit: false, examples: ["heard", "hears"], chosen: true },
      { pattern: "heart", count: 1, hit: true, examples: ["heart"], chosen: false },
    ],
  });
  expect((await solve({ pattern: "heart" })).families).toEqual([]);
  expect(await solve({ pattern: "z____", letter: "e", playOut: true })).toMatchObject({
    families: [],
    hurtfulMisses: 0,
  });
  await expect(solve({ pattern: "hear_", letter: "7" })).rejects.toMatchObject({ code: "invalid_letter" });
});

test("a game's tie rule holds in its review, its branches and a rematch", async () => {
  const { api } = server;
  const { id, ties } = await api.createGame(TIED);
  expect([ties, (await api.guess(id, { letter: "e" })).pattern]).toEqual(["alphabetical", "__ee"]);
  await api.resign(id);
  expect((await api.review(id)).turns[0].families[0]).toMatchObject({ pattern: "__ee", chosen: true });
  const rematch = await api.createGame({ challenge: (await api.createChallenge({ game: id })).id });
  for (const again of [await api.branch(id, 0), rematch]) {
    expect((await api.guess(again.id, { letter: "e" })).pattern).toBe("__ee");
  }
  expect(await api.createGame({ ...TIED, ties: "fewest-letters" })).not.toHaveProperty("ties");
});

test("a challenge keeps its tie rule, which a concealed game does not show", async () => {
  const { api } = server;
  const { id, deleteToken } = await api.createChallenge({ ...TIED, conceal: true });
  expect(await api.challengeSource(id, deleteToken)).toMatchObject({ ties: "alphabetical" });
  const game = await api.nextGame((await api.createPlayer(id)).id);
  expect(game).not.toHaveProperty("ties");
  expect((await api.guess(game.id, { letter: "e" })).pattern).toBe("__ee");
});
