import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { createEngine } from "../../../package/index.ts";
import { quotaSpent } from "../../../protocol/day-limits.ts";
import { asProblem } from "../../../protocol/problems.ts";
import { play } from "./run.ts";

const ESCAPES = "\x1b]0;title\x07\x9b2J\r\u202e\nforged";

/** A site that answers each path with `[status, type, body]`. */
async function fakeSite(answer) {
  const site = createServer((request, response) => {
    const [status, type, body] = answer(request.url);
    response.writeHead(status, { "Content-Type": type });
    response.end(typeof body === "string" ? body : JSON.stringify(body));
  }).listen(0, "127.0.0.1");
  await once(site, "listening");
  onTestFinished(() => site.close());
  return { site, url: `http://127.0.0.1:${site.address().port}` };
}

test("a site cannot put control sequences, or lines of its own, on the terminal", async () => {
  const view = createEngine({ words: ["cat"] })
    .createGame({ xray: true })
    .view();
  const game = { ...view, id: "id", pattern: ESCAPES, wrong: [ESCAPES], answer: ESCAPES };
  const { url } = await fakeSite((path) => {
    if (path.endsWith("/guesses")) return [422, "application/problem+json", { status: 422, detail: ESCAPES }];
    const extras = { target: ESCAPES, words: [ESCAPES], letter: ESCAPES };
    return [200, "application/json", { ...game, ...extras }];
  });
  const { status, stdout } = await play(["--url", url, "--xray"], ["e", "?"]);
  expect(status).toBe(0);
  expect(stdout.match(/forged/g)).toHaveLength(6);
  expect(stdout).not.toMatch(/^forged/m);
  expect(stdout.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
});

test("a later release's modes, values and fields are played with, not refused", async () => {
  const game = createEngine({ words: ["cat"] }).createGame();
  const later = (answer) => [200, "application/json", { ...answer, id: "id", mode: "whimsical", mood: 3 }];
  const { url } = await fakeSite((path) => {
    if (path.endsWith("/guesses")) return later(game.guess({ word: "cat" }));
    if (!path.endsWith("/review")) return later(game.view());
    const review = game.review();
    return later({ ...review, turns: review.turns.map((turn) => ({ ...turn, kind: "riddle" })) });
  });
  const { status, stdout, stderr } = await play(["--url", url], ["cat", "r"]);
  expect([status, stderr]).toEqual([0, ""]);
  expect(stdout).toMatch(/Host: +whimsical.*You won.*The host was whimsical/s);
});

test.each([
  ["a page", [200, "text/html", "<p>Hello"], "does not answer like"],
  ["no such route", [404, "text/html", "<p>Lost"], "does not answer like"],
  ["broken JSON", [200, "application/json", "{"], "does not answer like"],
  ["other JSON", [200, "application/json", { id: 1 }], "does not answer like"],
  ["a bad gateway", [502, "text/html", ""], "answered 502"],
  ["a hostile problem", [400, "application/problem+json", { status: 400, detail: ESCAPES }], "forged"],
])("a site that answers with %s gets one line", async (_, answer, cause) => {
  const { status, stderr } = await play(["--url", (await fakeSite(() => answer)).url]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^cheating-hangman: \P{Cc}+\n$/u)]);
  expect(stderr).toContain(cause);
});

test("so does one that is not running", async () => {
  const { site, url } = await fakeSite(() => []);
  await once(site.close(), "close");
  expect(await play(["--url", url])).toEqual({
    status: 1,
    stdout: "",
    stderr: `cheating-hangman: Cannot reach ${url}: connection refused.\n`,
  });
});

test("a spent quota is told at once, with the time when play resumes here", async () => {
  const spent = asProblem(quotaSpent());
  spent.values.resumesAt = "2027-01-05T00:00:00.000Z";
  let requests = 0;
  const { url } = await fakeSite(() => {
    requests++;
    return [503, "application/problem+json", spent];
  });
  const { status, stderr } = await play(["--url", url], [], { TZ: "America/New_York" });
  expect([status, requests]).toEqual([1, 1]);
  expect(stderr).toMatch(/daily quota\. Play resumes at 00:00 UTC\. Here, that is Monday,? 19:00\.\n$/);
});
