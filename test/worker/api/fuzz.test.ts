import { request as httpRequest } from "node:http";
import fc from "fast-check";
import { expect, test } from "vitest";
import { PROBLEMS } from "../../../protocol/problems.ts";
import { openApiDocument } from "../../../scripts/build/openapi.ts";
import { diceOf } from "../../support/dice.ts";
import { capturedOutput } from "../../support/output.ts";
import { probeOf, withoutEviction, withProbe } from "../../support/probe.ts";
import { useServer } from "../../support/server.ts";
import { requestsOf } from "./fuzz/generate.ts";
import { mangle, ODD_ESCAPES } from "./fuzz/mangle.ts";

/** Set MANGLED for a longer run. */
const REQUESTS = Number(process.env.MANGLED ?? 4000);
const LANES = 8;
const ROWS_OF_A_NEW_GAME = 3;
const SETTINGS = { words: ["cat", "dog", "cot"], lives: null, xray: true };

const output = capturedOutput();
const server = useServer({
  vars: { RATE_LIMITS: "on" },
  adjust: (options) => output.adjust(withoutEviction(withProbe(roomy(options)))),
});
const probe = probeOf(server);

/** The limiter reads a header, so it stays on, with limits that are never met. */
function roomy(options) {
  const limits = Object.keys(options.ratelimits).map((name) => [
    name,
    { simple: { limit: 1e6, period: 10 } },
  ]);
  return { ...options, ratelimits: Object.fromEntries(limits) };
}

/** Unlike `fetch`, this sends a path and headers exactly as they are. */
function send({ method, path, query = "", headers = {}, body = Buffer.alloc(0) }, gameId) {
  const target = `/api/v1${path.replace("{id}", gameId)}?${query}`;
  const length = headers["Transfer-Encoding"] ? {} : { "Content-Length": body.length };
  const options = { method, path: target, headers: { ...headers, ...length }, agent: false };
  return new Promise((resolve) => {
    httpRequest(server.url, options, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      resolve({ status: response.statusCode, headers: response.headers, text });
    })
      .on("error", (error) => resolve({ status: error.code, headers: {}, text: "" }))
      .end(body);
  });
}

function isProper({ method }, { status, headers, text }) {
  if (!(status < 500) || headers["access-control-allow-origin"] !== "*") return false;
  if (status < 400 || method === "HEAD") return true;
  return (
    headers["content-type"] === "application/problem+json" &&
    PROBLEMS[JSON.parse(text).code].status === status
  );
}

/** A new game, and a way to count the writes to it from now on. */
async function watchedGame() {
  const { id } = await server.api.createGame(SETTINGS);
  return { id, writes: async () => (await probe.read("GAMES", id)).rowsWritten - ROWS_OF_A_NEW_GAME };
}

test("mangled requests bring no 5xx, and no refused one changes a game", {
  timeout: 600_000,
}, async () => {
  const finished = await server.api.resign((await server.api.createGame(SETTINGS)).id);
  const list = await server.api.uploadList("cat\ndog");
  const challenge = await server.api.createChallenge(SETTINGS);
  const player = await server.api.createPlayer(challenge.id);
  const room = await server.api.createRoom();
  const { id: classId, pupils } = await server.api.createClass({ names: ["Otter"] });
  const ids = {
    class: classId,
    pupil: pupils[0].code,
    room: room.code,
    list: list.id,
    challenge: challenge.id,
    player: player.id,
    finished: finished.id,
  };
  const document = openApiDocument();
  const operations = Object.entries(document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => ({
      arbitrary: requestsOf(document, path, method, ids),
      weight: method === "post" ? 4 : 1,
    })),
  );
  const requests = fc.oneof(...operations);
  const { seed } = fc.readConfigureGlobal();
  let sent = 0;
  const faults = [];
  const outcomes = [];

  /** Mangling may leave a request that still makes sense. Such a move must be all that happened to the game. */
  async function lane() {
    let game = await watchedGame();
    while (sent < REQUESTS) {
      const [proper] = fc.sample(requests, { seed: seed + sent, numRuns: 1, unbiased: true });
      const request = mangle(proper, diceOf(`${seed} ${sent++}`));
      const answer = await send(request, game.id);
      if (!isProper(request, answer)) faults.push({ ...request, body: String(request.body), answer });
      outcomes.push(answer.text.startsWith('{"type"') ? JSON.parse(answer.text).code : answer.status);
      if (answer.status !== 200 || request.method !== "POST" || !request.path.includes("{id}")) continue;
      expect(await game.writes()).toBe(1);
      game = await watchedGame();
    }
    expect(await game.writes()).toBe(0);
  }
  await Promise.all(Array.from({ length: LANES }, lane));

  expect(faults.slice(0, 5)).toEqual([]);
  expect(output.text).toBe("");
  expect(outcomes).toHaveLength(REQUESTS);
  const reached = [
    200,
    201,
    "invalid_json",
    "unreadable_body",
    "body_too_large",
    "invalid_letter",
    "no_words",
  ];
  expect([...new Set(outcomes)]).toEqual(expect.arrayContaining(reached));
  expect(await server.api.game(finished.id)).toEqual(finished);
  expect((await server.api.challenge(challenge.id)).id).toBe(challenge.id);
  expect(await server.api.words(list.id)).toEqual(["cat", "dog"]);
});

test.each([
  ["a broken escape in an id", { method: "GET", path: "/games/%E0%A4%A" }, "game_not_found"],
  [
    "a broken escape in a query",
    { method: "GET", path: "/lists/easy/words", query: "length=%" },
    "invalid_field",
  ],
  [
    "__proto__ in a query",
    { method: "GET", path: "/lists/easy/words", query: "__proto__=1" },
    "unknown_field",
  ],
  ["__proto__ in a body", { body: '{"__proto__":{"lives":1}}' }, "unknown_field"],
  ["__proto__ further in", { body: '{"start":{"pattern":"___","__proto__":1}}' }, "unknown_field"],
  ["__proto__ as a list", { body: '{"list":"__proto__"}' }, "list_not_found"],
  ["half a surrogate pair as an answer", { body: '{"answer":"a\\ud800"}' }, "invalid_word"],
])("%s is refused by name", async (_, request, code) => {
  const { text } = await send({ method: "POST", path: "/games", ...request });
  expect(JSON.parse(text).code).toBe(code);
});

test("no page fails on a mangled address", async () => {
  const pages = [
    "/",
    "/g/",
    "/c/",
    "/c/daily-",
    "/r/",
    "/embed?words=",
    "/docs?",
    "/static/",
    "/oembed?url=",
  ];
  for (const page of [...pages, `/oembed?url=${server.url}/c/`, `/oembed?url=${server.url}/&maxwidth=`]) {
    const responses = await Promise.all(
      ODD_ESCAPES.map((odd) => fetch(server.url + page + odd, { redirect: "manual" })),
    );
    await Promise.all(responses.map((response) => response.arrayBuffer()));
    expect(responses.filter(({ status }) => status >= 500).map(({ url }) => url)).toEqual([]);
  }
});

test("a list's name and a challenge's title stay one printable line", async () => {
  expect((await server.api.uploadList("cat", { name: "a\r\n\u001bb" })).name).toBe("a b");
  expect((await server.api.createChallenge({ title: "a\ud800\nb" })).title).toBe("a b");
});

test("HEAD answers as GET does, and OPTIONS allows any origin, on every route", async () => {
  const { id } = await server.api.createGame(SETTINGS);
  for (const [path, operations] of Object.entries(openApiDocument().paths)) {
    const ask = (method) => send({ method, path: path.replace("{date}", "2026-12-01") }, id);
    const [get, head, options] = await Promise.all(["GET", "HEAD", "OPTIONS"].map(ask));
    expect([head.status, head.headers["content-type"]]).toEqual([get.status, get.headers["content-type"]]);
    expect(get.headers["access-control-allow-origin"]).toBe("*");
    expect([options.status, options.headers["access-control-allow-origin"]]).toEqual([204, "*"]);
    const allowed = options.headers["access-control-allow-methods"].toLowerCase().split(",");
    expect(allowed).toEqual(expect.arrayContaining(Object.keys(operations)));
  }
});
