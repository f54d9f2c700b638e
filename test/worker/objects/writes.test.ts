import { describe, expect, test } from "vitest";
import { randomId } from "../../../worker/platform/ids.ts";
import { faultyKv } from "../../support/faulty-kv.ts";
import { probeOf, withoutEviction, withProbe } from "../../support/probe.ts";
import { useServer } from "../../support/server.ts";

const kv = faultyKv();
const server = useServer({ adjust: (options) => withoutEviction(withProbe(kv.adjust(options))) });
const probe = probeOf(server);

describe("what a request costs", () => {
  async function costOf(id, act) {
    const before = await probe.read("GAMES", id);
    await probe.takeCalls();
    await act();
    const after = await probe.read("GAMES", id);
    expect(after.alarm).toBe(before.alarm);
    return { calls: (await probe.takeCalls()).length, rows: after.rowsWritten - before.rowsWritten };
  }

  test.each([
    ["a built-in list", { length: 6 }, 2],
    ["inline words", { words: ["secret", "magnet", "bucket"] }, 3],
  ])("on %s, a move is one call and one row, and the rest write nothing", async (_, settings, opening) => {
    const { api, call } = server;
    const { id } = await api.createGame({ ...settings, xray: true });
    expect((await probe.read("GAMES", id)).rowsWritten).toBe(opening);
    const steps = {
      guess: [1, () => api.guess(id, { letter: "e" })],
      "repeated guess": [0, () => api.guess(id, { letter: "E" })],
      "refused guess": [0, () => call("POST", `/games/${id}/guesses`, { word: "cat" })],
      hint: [1, () => api.hint(id)],
      "repeated hint": [0, () => api.hint(id)],
      read: [0, () => api.game(id)],
      xray: [0, () => api.xray(id, { letter: "t" })],
      resignation: [1, () => api.resign(id)],
      "repeated resignation": [0, () => api.resign(id)],
      review: [0, () => api.review(id)],
    };
    for (const [name, [rows, act]] of Object.entries(steps)) {
      expect(await costOf(id, act), name).toEqual({ calls: 1, rows });
    }
  });

  test("an upload writes nothing to KV, and its games write each length once", async () => {
    const { id } = await server.api.uploadList("cat\ndog\nhorse\nbadger");
    const operations = () =>
      kv.operations.filter(({ key }) => key.includes(id)).map((each) => each.operation);
    expect(operations()).toEqual([]);
    for (let game = 0; game < 3; game++) await server.api.createGame({ list: id, length: 3 });
    await expect.poll(operations, { timeout: 60_000 }).toEqual(["get", "put"]);
  });
});

describe("an unknown id", () => {
  async function askEverywhere(id) {
    const token = { Authorization: "Bearer token" };
    const answers = await Promise.all([
      ...["", "/xray", "/review"].map((part) => server.call("GET", `/games/${id}${part}`)),
      ...["/resign", "/hints"].map((part) => server.call("POST", `/games/${id}${part}`)),
      server.call("POST", `/games/${id}/guesses`, { letter: "e" }),
      server.call("GET", `/lists/${id}/words`),
      ...["lists", "challenges"].flatMap((kind) => [
        server.call("GET", `/${kind}/${id}`),
        server.call("DELETE", `/${kind}/${id}`, undefined, token),
      ]),
      server.call("POST", "/solve", { list: id, pattern: "___" }),
      server.call("POST", "/games", { list: id }),
      server.call("POST", "/games", { challenge: id }),
      server.call("POST", "/challenges", { list: id }),
    ]);
    expect(new Set(answers.map(({ status }) => status))).toEqual(new Set([404]));
    expect((await server.call("POST", "/games", { after: id })).body.code).toBe("invalid_after");
  }

  async function expectNothingStored(id) {
    const { bytes } = await probe.read("SOLVERS", "an object that was never called");
    for (const namespace of ["GAMES", "LISTS", "CHALLENGES", "DAILIES"]) {
      expect(await probe.read(namespace, id)).toEqual({
        rows: {},
        alarm: null,
        rowsWritten: 0,
        rowsRead: expect.any(Number),
        bytes,
      });
    }
    expect(kv.operations.filter(({ key }) => key.includes(id))).toEqual([]);
  }

  test("stores nothing", async () => {
    const id = randomId();
    await askEverywhere(id);
    await expectNothingStored(id);
  });

  test("does not even wake an object when it is mistyped", async () => {
    await probe.takeCalls();
    await askEverywhere("x".repeat(26));
    expect(new Set(await probe.takeCalls())).toEqual(
      new Set(["SOLVERS.solve", "GAMES.create", "CHALLENGES.create"]),
    );
  });

  test.each(["2026-11-30", "2999-01-01"])("such as the date %s stores nothing", async (date) => {
    expect((await server.call("GET", `/daily/${date}`)).status).toBe(404);
    await expectNothingStored(`daily-${date}`);
  });
});
