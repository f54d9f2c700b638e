import { describe, expect, test } from "vitest";
import { drawGallows } from "../../../engine/text/gallows.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();
const RHYMES = { words: ["bake", "cake", "lake", "make"], seed: 1 };

const ask = (method, path, body, Accept = "text/plain") => server.call(method, path, body, { Accept });
const textOf = async (...request) => (await ask(...request)).text;
const pathOf = async (settings) => `/games/${(await server.api.createGame(settings)).id}`;

test("a new game is a gallows, a board and a command that makes a guess", async () => {
  const { status, headers, text } = await ask("POST", "/games", { ...RHYMES, lives: 6 });
  const url = server.url + headers.get("Location");
  expect([status, headers.get("Content-Type")]).toEqual([201, "text/plain; charset=utf-8"]);
  expect(text.split("\n")).toEqual([
    "  +---+",
    "  |   |     _ _ _ _",
    "  |",
    "  |         Wrong: none",
    "  |         Lives: 6 of 6 (par 3)",
    "  |         Host:  hurtful",
    "=====",
    "",
    `Game ${url.split("/").at(-1)}. To guess:`,
    `curl -H 'Accept: text/plain' -d '{"letter":"a"}' ${url}/guesses`,
    "",
  ]);
});

test("the commands alone lead to the end, which tells the word", async () => {
  let text = await textOf("POST", "/games", { ...RHYMES, lives: null });
  while (text.includes("curl")) {
    const [, body, path] = /-d '(.*)' \S+\/api\/v1(\S+)/.exec(text);
    text = await textOf("POST", path, body);
  }
  expect(text).toMatch(/^Hit!\n[\s\S]*m a k e[\s\S]*Lives: no limit[\s\S]*\nYou won\. The word was: make\n$/);
});

test("each game route has its text", async () => {
  const game = await pathOf({ ...RHYMES, xray: true });
  expect(await textOf("POST", `${game}/guesses`, { word: "bake" })).toMatch(/^Miss\.\n[\s\S]*Wrong: bake/);
  expect(await textOf("POST", `${game}/guesses`, { word: "bake" })).toMatch(/^You have guessed that already/);
  expect(await textOf("GET", game)).toContain("Words: 3 possible");
  expect(await textOf("POST", `${game}/hints`)).toMatch(/^Try [aek]\n$/);
  expect(await textOf("GET", `${game}/xray?letter=c&limit=2`)).toMatch(
    /^Target: [clm]ake\nPossible \(3\): cake, lake \.\.\.\n_ _ _ _ +2 {2}lake, make\nc _ _ _ +1 {2}cake\n$/,
  );
  expect(await textOf("POST", `${game}/resign`)).toMatch(/You lost\. The word was: [clm]ake\n$/);
  expect(await textOf("GET", `${game}/review`)).toMatch(/^The host was hurtful[\s\S]*\nbake miss .* 3 left/);
});

test("text keeps a challenge's secrets", async () => {
  const { id } = await server.api.createChallenge({ answer: "quokka", mode: "evil", conceal: true });
  const text = await textOf("POST", "/games", { challenge: id });
  expect(text).toContain("Host:  mystery");
  expect(text.split("\n\n")[0]).not.toMatch(/quokka|evil|par|Words/);
});

test.each([
  ["*/*", "application/json"],
  ["application/json, text/plain, */*", "application/json"],
  ["text/plain;q=0.1, application/json", "application/json"],
  ["text/plain, application/json;q=0.5", "text/plain"],
  ["text/plain; charset=utf-8", "text/plain"],
])("Accept: %s gets %s", async (accept, type) => {
  const { headers } = await ask("GET", await pathOf(RHYMES), undefined, accept);
  expect(headers.get("Content-Type")).toContain(type);
});

test("an error stays a problem", async () => {
  expect((await ask("GET", "/games/unknown")).body.code).toBe("game_not_found");
});

describe("the gallows", () => {
  const stagesOf = (lives) =>
    Array.from({ length: lives + 1 }, (_, misses) => drawGallows(misses, lives).join("\n"));
  const complete = stagesOf(1)[1];

  test("is complete at the last life and never before", () => {
    for (let lives = 1; lives <= 99; lives++) expect(stagesOf(lives).indexOf(complete)).toBe(lives);
    expect(drawGallows(500, null).join("\n")).not.toBe(complete);
  });

  test("grows with every miss, for up to seven lives", () => {
    for (let lives = 1; lives <= 7; lives++) expect(new Set(stagesOf(lives)).size).toBe(lives + 1);
  });
});
