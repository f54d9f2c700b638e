import Ajv from "ajv/dist/2020.js";
import { beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { MAX_MEMBERS } from "../../protocol/limits.ts";
import { PROBLEMS } from "../../protocol/problems.ts";
import { capturedOutput } from "../support/output.ts";
import { probeOf, withProbe } from "../support/probe.ts";
import { seat } from "../support/room.ts";
import { startServer, useServer } from "../support/server.ts";

const server = useServer({ adjust: (options) => capturedOutput().adjust(withProbe(options)) });
const TEXT = { Accept: "text/plain" };
const UNKNOWN = "a".repeat(22);
const WORDS = ["bake", "cake", "lake", "42"];
const bearer = (token) => ({ Authorization: `Bearer ${token}` });

let document = {};
let operations = {};
let ajv = {};
/** "operationId status type" for each success met, and the code of each problem. */
const met = new Set();

/** Answers may gain fields, so the document leaves objects open. Closed, they catch a field that it lacks. */
function closed(schemas) {
  return JSON.parse(JSON.stringify(schemas), (_, value) =>
    value?.type === "object" && value.properties ? { additionalProperties: false, ...value } : value,
  );
}

/** By the schema's JSON, since compiling takes far longer than a request. */
const validators = {};

function faultsOf(schema, value) {
  const key = JSON.stringify(schema);
  validators[key] ??= ajv.compile(closed({ ...schema, components: document.components }));
  const validate = validators[key];
  return validate(value) ? [] : validate.errors;
}

beforeAll(async () => {
  document = (await server.call("GET", "/openapi.json")).body;
  const entries = Object.entries(document.paths).flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => [
      operation.operationId,
      { ...operation, path, method },
    ]),
  );
  operations = Object.fromEntries(entries);
  ajv = new Ajv({ allowUnionTypes: true, keywords: ["components"] });
});

/** Calls an operation where the document says it is, and holds the answer to the document. */
async function call(operationId, { id, key = "x", query = "", body, headers, on = server } = {}) {
  const { method, path, responses, requestBody } = operations[operationId];
  const answer = await on.call(
    method.toUpperCase(),
    path.replace(/\{\w+\}/, id).replace(/\{\w+\}/, key) + query,
    body,
    headers,
  );
  const label = `${operationId} ${answer.status} ${answer.text.slice(0, 200)}`;
  const described = responses[answer.status];
  const type = answer.headers.get("Content-Type")?.split(";")[0] ?? "empty";
  expect(described, label).toBeDefined();
  expect(Object.keys(described.content ?? { empty: true }), label).toContain(type);
  if (described.content) expect(faultsOf(described.content[type].schema, answer.body), label).toEqual([]);
  for (const name of ["Location", "Retry-After"]) {
    expect(answer.headers.has(name), `${name} on ${label}`).toBe(name in (described.headers ?? {}));
  }
  if (answer.status >= 400) expect(described["x-codes"], label).toContain(answer.body.code);
  else if (typeof body === "object") {
    expect(faultsOf(requestBody.content["application/json"].schema, body), label).toEqual([]);
  }
  met.add(answer.status >= 400 ? answer.body.code : `${operationId} ${answer.status} ${type}`);
  return answer.body;
}

async function expectProblem(code, operationId, request) {
  expect((await call(operationId, request)).code, operationId).toBe(code);
}

const newGame = (settings) => call("createGame", { body: { words: WORDS, ...settings } });

test("the check finds a missing field, a wrong type and a field that the document lacks", async () => {
  const schema = { $ref: "#/components/schemas/Game" };
  const game = await call("getGame", await newGame());
  const broken = [{ pattern: undefined }, { lives: "6" }, { par: { ...game.par, exact: true } }];
  expect(broken.map((change) => faultsOf(schema, { ...game, ...change })[0]?.keyword)).toEqual([
    "required",
    "type",
    "additionalProperties",
  ]);
});

test("it is OpenAPI 3.1, with every error code and each path's parameter", () => {
  expect(document.openapi).toMatch(/^3\.1\./);
  expect(document.components.schemas.Problem.properties.code.enum).toEqual(Object.keys(PROBLEMS));
  expect(document["x-problems"]).toEqual(PROBLEMS);
  for (const { path, parameters = [] } of Object.values(operations)) {
    const declared = parameters.filter((each) => each.in === "path").map(({ name }) => `{${name}}`);
    expect(declared).toEqual(path.match(/\{\w+\}/g) ?? []);
  }
});

describe("successes", () => {
  test.each([
    ["JSON", undefined],
    ["text", TEXT],
  ])("a whole game in %s", async (_, headers) => {
    await call("createGame", { headers });
    const start = { pattern: "___e", wrong: "z" };
    const { id } = await newGame({ xray: true, lives: null, maxHints: 2, seed: 1, start });
    await call("guess", { id, headers, body: { letter: "a", mode: "helpful" } });
    await call("guess", { id, headers, body: { word: "bake" } });
    await call("getXray", { id, headers });
    await call("getXray", { id, headers, query: "?letter=c&offset=1&limit=1" });
    for (const step of ["takeHint", "getGame", "resign", "getReview"]) await call(step, { id, headers });
    await call("createBranch", { id, headers, body: { turns: 1 } });
    await call("askForClue", { ...(await newGame({ answer: "cake", clue: "to eat" })), headers });
  });

  test("solutions and the service", async () => {
    await call("solve", { body: { pattern: "_e__et", wrong: ["a"] } });
    await call("solve", { body: { words: WORDS, pattern: "z___" } });
    const turns = [
      { guess: "a", pattern: "_a__" },
      { guess: "b", pattern: "ba__" },
      { guess: "k", pattern: "ba__" },
    ];
    await call("check", { body: { words: WORDS, mode: "hurtful", turns } });
    await call("solve", { body: { words: WORDS, pattern: "____", letter: "b", playOut: true } });
    for (const step of ["getHealth", "getOpenApi"]) await call(step);
  });

  test("lists", async () => {
    const { id, deleteToken } = await call("uploadList", { body: WORDS.join("\n"), query: "?name=Bakes" });
    await call("getLists");
    await call("previewList", { body: "bake - to cook\nquick/fast - not slow\n42 - a number" });
    for (const step of ["getList", "getWords"]) await call(step, { id });
    await call("deleteList", { id, headers: bearer(deleteToken) });
  });

  test("challenges", async () => {
    const body = { words: WORDS, title: "Bakes", conceal: true };
    const { id, deleteToken } = await call("createChallenge", { body });
    await call("getChallenge", { id });
    await call("resign", await call("createGame", { body: { challenge: id } }));
    await call("deleteChallenge", { id, headers: bearer(deleteToken) });
    await call("getChallenge", await call("getDaily", { id: "2026-12-01" }));
    await call("getDailySummary", { id: "2026-12-01" });
  });

  test("a lesson", async () => {
    const body = { entries: [{ word: "bake", clue: "to cook" }, { word: "42" }], clues: "on-request" };
    const { id, deleteToken } = await call("createChallenge", { body });
    const owner = { id, headers: bearer(deleteToken) };
    const player = await call("createPlayer", { id, body: { name: "Otter" } });
    await call("nextGame", { ...player, headers: TEXT });
    const game = await call("resign", await call("nextGame", player));
    await expectProblem("game_over", "askForClue", game);
    await expectProblem("words_hidden", "createBranch", { ...game, body: { turns: 0 } });
    await expectProblem("words_hidden", "createChallenge", { body: { game: game.id } });
    await expectProblem("no_rounds_left", "nextGame", player);
    await expectProblem("standings_hidden", "getStandings", { id });
    await call("editChallenge", {
      ...owner,
      body: { ...body, standings: true, picture: "balloons", locale: "es" },
    });
    await expectProblem("changed", "editChallenge", {
      id,
      body,
      headers: { ...owner.headers, "If-Match": '"old"' },
    });
    await expectProblem("name_taken", "createPlayer", { id, body: { name: "otter", ifKnown: "ask" } });
    await call("createPlayer", { id, body: { name: "otter", ifKnown: "same" } });
    const { key } = await call("createPlayer", { id });
    await call("createGame", { body: { challenge: id } });
    await call("renamePlayer", { ...owner, key, body: { name: "Heron" } });
    await call("mergePlayers", { ...owner, key, body: { into: player.key } });
    await call("splitPlayer", { ...owner, key });
    await call("getPlayer", player);
    for (const step of ["getChallengeSource", "getResults", "getStandings"]) await call(step, owner);
    await call("getResults", { id, headers: { ...owner.headers, Accept: "text/csv" } });
    await call("deletePlayer", { ...owner, key: player.key });
    await expectProblem("player_not_found", "getPlayer", player);

    await probeOf(server).write("CHALLENGES", id, {
      rows: { roster: '{"version":1,"count":1000,"joined":1000}' },
    });
    await expectProblem("challenge_full", "createPlayer", { id });
  });

  test("a class", async () => {
    await expectProblem("class_full", "createClass", { body: { names: Array(201).fill("Otter") } });
    const { id, ownerToken, pupils } = await call("createClass", { body: { names: ["Otter", "Otter"] } });
    const owner = { id, headers: bearer(ownerToken) };
    const lesson = await call("createLesson", { ...owner, body: { words: WORDS } });
    await expectProblem("nothing_to_revise", "createRevision", owner);
    await expectProblem("pupils_only", "createPlayer", lesson);
    await expectProblem("pupils_only", "createGame", { body: { challenge: lesson.id } });
    await expectProblem("pupils_only", "createRoom", { body: { challenge: lesson.id } });
    const player = await call("enterLesson", { id: pupils[0].code, key: lesson.id });
    await call("resign", await call("nextGame", player));
    const room = await call("createRoom", { body: { challenge: lesson.id }, headers: owner.headers });
    await call("getRoom", { id: room.code });
    await call("enterRoom", { id: pupils[0].code, key: room.code });
    await expectProblem("pupils_only", "joinRoom", { id: room.code, body: { name: "Otter" } });
    await call("createRevision", { ...owner, body: { count: 5 } });
    await call("getPupil", { id: pupils[1].code });
    await call("getCopy", { id: (await call("getClassOverview", owner)).lessons[0].copyId });
    for (const step of ["getClass", "getClassResults", "replaceLink"]) await call(step, owner);
    await call("getClassResults", { id, headers: { ...owner.headers, Accept: "text/csv" } });
    await call("replaceCard", { ...owner, key: pupils[0].key });
    await call("editClass", { ...owner, body: { pupils: [{ name: "Heron" }], display: { abcKeys: true } } });
    await call("deleteClass", owner);
  });

  test("a room", async () => {
    const challenge = await call("createChallenge", {
      body: { words: WORDS, title: "Bakes", picture: "balloons" },
    });
    const settings = { body: { challenge: challenge.id, style: "race", seconds: null, locale: "fr" } };
    await expectProblem("wrong_token", "createRoom", { ...settings, headers: bearer("x") });
    const { code: id, ownerToken } = await call("createRoom", settings);
    await call("getRoom", { id });
    await call("joinRoom", { id, body: { name: "Otter" } });
    await expectProblem("name_taken", "joinRoom", { id, body: { name: "otter" } });
    await expectProblem("name_refused", "joinRoom", { id, body: { name: "arse" } });
    await expectProblem("upgrade_required", "openRoomSocket", { id });
    await Promise.all(Array.from({ length: MAX_MEMBERS - 1 }, (_, nth) => server.api.joinRoom(id, `${nth}`)));
    await expectProblem("room_full", "joinRoom", { id, body: { name: "Heron" } });
    const owner = await seat(server, id, ownerToken);
    met.add("openRoomSocket 101 empty");
    owner.send("lock");
    await owner.until(({ locked }) => locked);
    await expectProblem("room_locked", "joinRoom", { id, body: { name: "Heron" } });
  });
});

describe("problems", () => {
  test("of any route", async () => {
    const { id } = await newGame();
    for (const [name, { requestBody, parameters = [], path, security }] of Object.entries(operations)) {
      const tooLarge = " ".repeat(operations[name]["x-max-body-bytes"] + 1);
      const asOwner = { id, headers: bearer("x") };
      if (requestBody) await expectProblem("body_too_large", name, { id, body: tooLarge });
      if (requestBody?.content["application/json"]) {
        await expectProblem("invalid_json", name, { ...asOwner, body: "{" });
        await expectProblem("unreadable_body", name, { ...asOwner, body: Uint8Array.of(0xff) });
        await expectProblem("unknown_field", name, { ...asOwner, body: { colour: "red" } });
        await expectProblem("invalid_field", name, { ...asOwner, body: "[]" });
      }
      // The daily routes were released with no query, and go on passing over an unknown one.
      if (parameters.some((each) => each.in === "query") && !path.startsWith("/daily")) {
        await expectProblem("unknown_field", name, { ...asOwner, query: "?colour=red" });
      }
      if (security.length > 0 && security.every((way) => way.deleteToken))
        await expectProblem("token_required", name, { id });
      for (const absent of path.includes("{")
        ? [UNKNOWN, "x", "2020-01-01", "daily-2020-01-01", "daily-x"]
        : []) {
        expect((await call(name, { id: absent, headers: bearer("x") })).status, name).toBeGreaterThan(400);
      }
    }
  });

  test.each([
    ["list_not_found", { list: "huge" }],
    ["conflicting_fields", { list: "easy", words: WORDS }],
    ["unsupported_language", { words: WORDS, lang: "zh" }],
    ["no_words", { words: ["42"] }],
    ["invalid_letter", { start: { pattern: "____", wrong: "7" } }],
    ["contradictory_board", { start: { pattern: "a___", wrong: "a" } }],
  ])("of words and boards: %s", async (code, { start, ...source }) => {
    for (const name of ["createGame", "createChallenge"])
      await expectProblem(code, name, { body: { ...source, start } });
    await expectProblem(code, "solve", { body: { ...source, pattern: "____", ...start } });
  });

  test.each([
    ["invalid_word", { answer: "42" }],
    ["no_words_of_length", { length: 60 }],
    ["no_words_fit", { start: { pattern: "zzz_" } }],
  ])("of settings: %s", async (code, body) => {
    for (const name of ["createGame", "createChallenge"]) await expectProblem(code, name, { body });
  });

  test("of a game", async () => {
    const { id } = await newGame({ maxHints: 0 });
    await expectProblem("conflicting_fields", "guess", { id, body: { letter: "a", word: "bake" } });
    await expectProblem("invalid_letter", "guess", { id, body: { letter: "7" } });
    await expectProblem("invalid_word", "guess", { id, body: { word: "1234" } });
    await expectProblem("word_does_not_fit", "guess", { id, body: { word: "cat" } });
    await expectProblem("xray_required", "guess", { id, body: { letter: "a", mode: "evil" } });
    await expectProblem("xray_required", "getXray", { id });
    await expectProblem("invalid_letter", "getXray", {
      ...(await newGame({ xray: true })),
      query: "?letter=7",
    });
    await expectProblem("no_clue", "askForClue", { id });
    await expectProblem("game_in_progress", "createBranch", { id, body: { turns: 0 } });
    await expectProblem("no_hints_left", "takeHint", { id });
    await expectProblem("game_in_progress", "getReview", { id });
    await expectProblem("invalid_after", "createGame", { body: { after: id } });
    await expectProblem("challenge_not_found", "createGame", { body: { challenge: UNKNOWN } });
    await call("resign", { id });
    await expectProblem("game_over", "guess", { id, body: { letter: "a" } });
    await expectProblem("game_over", "takeHint", { id });
  });

  const nthWord = (nth) =>
    nth
      .toString(26)
      .padStart(5, "0")
      .replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);

  test("of a game that will not end", async () => {
    const { id } = await newGame({ words: ["zzzzz"], lives: null });
    for (let nth = 0; nth < 500; nth++) await server.api.guess(id, { word: nthWord(nth) });
    await expectProblem("too_many_words_guessed", "guess", { id, body: { word: nthWord(500) } });
  });

  test.each([
    ["no_words", "42", ""],
    ["unsupported_file", "%PDF-1.7", ""],
    ["unsupported_language", "cat", "?lang=zh"],
    ["malformed_file", '["cat", "dog"', ""],
    ["ambiguous_columns", "cat,chat\ndog,chien\nbird,oiseau\n", ""],
    ["unknown_column", "cat,chat\ndog,chien\n", "?column=9"],
    ["too_many_words", Array.from({ length: 600_001 }, (_, nth) => nthWord(nth)).join("\n"), ""],
  ])("of an upload: %s", (code, body, query) => expectProblem(code, "uploadList", { body, query }));

  test("of what has an owner", async () => {
    const list = await call("uploadList", { body: "cat" });
    const { id } = await call("createChallenge", { body: { list: list.id } });
    await expectProblem("no_words_of_length", "getWords", { id: list.id, query: "?length=4" });
    await expectProblem("list_is_built_in", "deleteList", { id: "easy", headers: bearer("x") });
    await expectProblem("wrong_token", "deleteList", { id: list.id, headers: bearer("x") });
    await expectProblem("wrong_token", "deleteChallenge", { id, headers: bearer("x") });
    await call("deleteList", { id: list.id, headers: bearer(list.deleteToken) });
    await expectProblem("list_deleted", "getChallenge", { id });
    await expectProblem("list_deleted", "createGame", { body: { challenge: id } });
  });

  test("of a failing object", async () => {
    const game = await newGame();
    await probeOf(server).setFaults([{ when: "before" }]);
    await expectProblem("unavailable", "getGame", game);
    const message = "Exceeded allowed duration in Durable Objects free tier.";
    await probeOf(server).setFaults([{ when: "before", message }]);
    await expectProblem("quota_spent", "getGame", game);
  });

  test("of a full site, and its owner's answer to it", async () => {
    const on = await startServer({ vars: { RATE_LIMITS: "on", SITE_MB: "0.2", ADMIN_TOKEN: "admin" } });
    onTestFinished(() => on.stop());
    const body = Array.from({ length: 20_000 }, (_, nth) => nthWord(nth)).join("\n");
    const { id } = await call("uploadList", { on, body });
    await expectProblem("storage_budget", "uploadList", { on, body });
    for (const step of ["getStorage", "purgeStorage"]) await call(step, { on, id, headers: bearer("admin") });
  });

  test("of a busy address", async () => {
    const one = { simple: { limit: 1, period: 60 } };
    const adjust = (options) => ({ ...options, ratelimits: { ...options.ratelimits, GUESS_LIMIT: one } });
    const on = await startServer({ vars: { RATE_LIMITS: "on" }, adjust });
    onTestFinished(() => on.stop());
    const codes = [];
    for (let sent = 0; sent < 3; sent++) codes.push((await call("getLists", { on })).code);
    expect(codes).toContain("rate_limited");
  });

  test.each([
    ["not_found", "GET", "/api/v1/nothing"],
    ["method_not_allowed", "PUT", "/api/v1/games"],
    ["not_implemented", "GET", "/oembed?format=xml&url=x"],
  ])("of no operation: %s", async (code, method, path) => {
    const problem = await (await fetch(server.url + path, { method })).json();
    expect([problem.code, faultsOf({ $ref: "#/components/schemas/Problem" }, problem)]).toEqual([code, []]);
    met.add(code);
  });
});

test("the tests above met every success and every error code", () => {
  const successes = Object.values(operations).flatMap(({ operationId, responses }) => {
    const [status, { content = { empty: true } }] = Object.entries(responses)[0];
    return Object.keys(content).map((type) => `${operationId} ${status} ${type}`);
  });
  expect([...met].sort()).toEqual([...successes, ...Object.keys(PROBLEMS)].sort());
});
