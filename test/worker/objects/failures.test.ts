import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createClient } from "../../../protocol/client.ts";
import { randomId } from "../../../worker/platform/ids.ts";
import { logError } from "../../../worker/platform/log.ts";
import { faultyKv } from "../../support/faulty-kv.ts";
import { capturedOutput } from "../../support/output.ts";
import { probeOf, withProbe } from "../../support/probe.ts";
import { useServer } from "../../support/server.ts";

const output = capturedOutput();
const kv = faultyKv();
const server = useServer({ adjust: (options) => output.adjust(withProbe(kv.adjust(options))) });
const probe = probeOf(server);

const newGame = () => server.api.createGame({ words: ["walrus", "turtle"], answer: "walrus", lives: 6 });

async function breakCalls(...faults) {
  await probe.takeCalls();
  await probe.setFaults(faults);
}

describe("when a call to an object fails", () => {
  const retryable = { when: "after", retryable: true };

  test.each([
    ["a passing fault is retried", [retryable], 200, 2],
    ["a lasting one is given up on", [retryable, retryable, retryable], 503, 3],
    ["an overloaded object is left alone", [{ ...retryable, overloaded: true }], 503, 1],
    ["any other fault is not retried", [{ when: "after" }], 503, 1],
  ])("%s, and the life is charged once", async (_, faults, status, calls) => {
    const { id } = await newGame();
    await breakCalls(...faults);
    const answer = await server.call("POST", `/games/${id}/guesses`, { letter: "z" });
    expect([answer.status, answer.headers.get("Retry-After")]).toEqual([status, status === 503 ? "1" : null]);
    expect(await probe.takeCalls()).toHaveLength(calls);
    expect(await server.api.guess(id, { letter: "z" })).toMatchObject({ repeated: true, livesLeft: 5 });
  });

  test("a repeated creation makes one game", async () => {
    await breakCalls(retryable);
    const game = await server.api.createGame();
    expect(await server.api.game(game.id)).toEqual(game);
  });

  test("the client waits at least as long as it is told, and sends a guess again", async () => {
    const waits = [];
    const monitor = () => ({ wait: async (_, waitMs) => waits.push(waitMs), done() {} });
    const client = createClient(server.url, { monitor });
    const { id } = await newGame();
    await breakCalls({ when: "after" });
    expect(await client.guess(id, { letter: "z" })).toMatchObject({ hit: false, livesLeft: 5 });
    expect(waits.map((ms) => ms >= 1000 && ms <= 1500)).toEqual([true]);
  });

  test.each([
    ["an upload", (client) => client.uploadList("cat")],
    ["a new challenge", (client) => client.createChallenge({})],
  ])("the client does not send %s again, which would store it twice", async (_, send) => {
    await breakCalls({ when: "after" });
    await expect(send(createClient(server.url))).rejects.toMatchObject({ status: 503, code: "unavailable" });
    expect(await probe.takeCalls()).toHaveLength(1);
  });

  test("an upload that reaches no object still gets its 503", async () => {
    await breakCalls({ when: "before" });
    expect((await server.call("POST", "/lists", "cat\n".repeat(300_000))).status).toBe(503);
  });

  test("a record from a newer release is refused, not written over", async () => {
    const id = randomId();
    const rows = { record: '{"version":2}' };
    await probe.write("LISTS", id, { rows });
    const answer = await server.call("DELETE", `/lists/${id}`, undefined, { Authorization: "Bearer x" });
    expect(answer.status).toBe(503);
    expect((await probe.read("LISTS", id)).rows).toEqual(rows);
  });
});

describe("the log", () => {
  /** The first entry for an event since `from`, and everything else printed by then. */
  function logged(event, from) {
    return vi.waitFor(
      () => {
        const text = output.text.slice(from);
        const line = text.split("\n").find((each) => each.includes(`"event":"${event}"`));
        return { entry: JSON.parse(line.slice(line.indexOf("{"), line.lastIndexOf("}") + 1)), text };
      },
      { timeout: 60_000 },
    );
  }

  test("names the route and the cause, and neither the game, its word nor the caller", async () => {
    const { id } = await newGame();
    const from = output.text.length;
    await breakCalls({ when: "before", message: `Storage reset in ${id} near "walrus"` });
    const answer = await server.call("POST", `/games/${id}/guesses`, { word: "walrus" });
    const { entry, text } = await logged("request_failed", from);
    expect(entry).toEqual({
      level: "error",
      event: "request_failed",
      method: "POST",
      route: "/games/{id}/guesses",
      error: "Error",
      message: "Storage reset in [hidden] near [hidden]",
      stack: expect.arrayContaining([expect.stringMatching(/^at /)]),
    });
    expect(text + answer.text).not.toMatch(new RegExp(`${id}|walrus|127\\.0\\.0\\.1`));
  });

  test("holds nothing of a record that cannot be read", async () => {
    const id = randomId();
    const from = output.text.length;
    await probe.write("CHALLENGES", id, { rows: { record: '{"answer":"walrus","b":?}' } });
    expect((await server.call("GET", `/challenges/${id}`)).status).toBe(503);
    const { entry, text } = await logged("request_failed", from);
    expect(entry.route).toBe("/challenges/{id}");
    expect(text).not.toContain("lrus");
  });

  test("tells of a failing KV, without the list's id or token", async () => {
    const list = await server.api.uploadList("walrus");
    const from = output.text.length;
    kv.state = "failing";
    await server.api.createGame({ list: list.id });
    kv.state = "healthy";
    const { text } = await logged("kv_read_failed", from);
    expect(text).not.toMatch(new RegExp(`${list.id}|${list.deleteToken}|walrus`));
  });

  test.each([
    `Unexpected token '?', ..."g":"walrus",?}" is not valid JSON`,
    "Cannot read properties of undefined (reading 'walrus')",
    'Bad row "first\nwalrus"',
  ])("hides the quoted part of %j", (message) => {
    const printed = vi.spyOn(console, "error").mockImplementation(() => {});
    onTestFinished(() => printed.mockRestore());
    logError("request_failed", new Error(message));
    expect(printed.mock.calls).toEqual([[expect.not.stringContaining("walrus")]]);
  });
});
