import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { createClient } from "../../protocol/client.ts";
import { quotaSpent, refuseToday } from "../../protocol/day-limits.ts";
import { asProblem } from "../../protocol/problems.ts";

/** Something in the API's place. */
async function serving(answer) {
  const site = { requests: 0 };
  const server = createServer(({ url }, response) => {
    const [status, headers = {}, body = "<h1>No</h1>"] = answer(url);
    site.requests++;
    response.writeHead(status, { "Content-Type": "text/html", ...headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}` });
}

const answering = (...answer) => serving(() => answer);

/** The waits that a client asks for before it gives up, without waiting them. */
async function waitsAt({ url }, retries) {
  const waits = [];
  const monitor = () => ({ wait: async (_, waitMs) => waits.push(waitMs), done() {} });
  const client = createClient(url, { retries, monitor });
  await expect(client.lists()).rejects.toThrow();
  return waits;
}

test.each([
  [503, "1", [1, 1, 1, 2, 4, 8, 16, 30, 30]],
  [502, "soon", [0.25, 0.5, 1, 2]],
  [429, "60", [60, 60]],
])(
  "after a %i with Retry-After: %s, the waits are %j seconds and up to half more",
  async (status, after, least) => {
    const waits = await waitsAt(await answering(status, { "Retry-After": after }), least.length);
    const stretches = waits.map((waitMs, index) => waitMs / 1000 / least[index]);
    expect(stretches.map((stretch) => stretch >= 1 && stretch <= 1.5)).toEqual(least.map(() => true));
  },
);

test("clients that failed together do not come back together", async () => {
  const site = await answering(503, { "Retry-After": "1" });
  const waits = await Promise.all(Array.from({ length: 10 }, () => waitsAt(site, 1)));
  expect(new Set(waits.flat()).size).toBeGreaterThan(1);
});

test.each([
  [403, "unavailable"],
  [404, "not_found"],
  [413, "body_too_large"],
])("a %i from something other than the API reads as %s, and is not sent again", async (status, code) => {
  const site = await answering(status);
  await expect(createClient(site.url).game("any")).rejects.toMatchObject({ status, code });
  expect(site.requests).toBe(1);
});

test.each([
  ["a page", () => [200]],
  ["a page that is no HTML", () => [200, { "Content-Type": "application/octet-stream" }]],
  ["a 511", () => [511]],
  ["a redirect", (url) => (url === "/login" ? [200] : [302, { Location: "/login" }])],
  [
    "a redirect to a page that takes no POST",
    (url) => (url === "/login" ? [405] : [307, { Location: "/login" }]),
  ],
])("a login page that answers with %s is no answer to any call", async (_, answer) => {
  const site = await serving(answer);
  expect(await waitsAt(site, 2)).toHaveLength(2);
  const api = createClient(site.url, { retries: 0 });
  const calls = [
    api.guess("any", { letter: "e" }),
    api.words("any"),
    api.resultsCsv("any", "key"),
    api.createChallenge({}),
    api.deleteList("any", "key"),
  ];
  expect(await Promise.all(calls.map((call) => call.catch(({ status }) => status)))).toEqual(
    calls.map(() => 511),
  );
});

const PROBLEM = { "Content-Type": "application/problem+json" };

test.each([
  ["quota_spent", 503, PROBLEM, JSON.stringify(asProblem(quotaSpent()))],
  ["storage_budget", 429, PROBLEM, JSON.stringify(asProblem(refuseToday("storage_budget", "No room.")))],
  ["quota_spent", 429, {}, "error code: 1027"],
])("%s, as a %i, is not sent again, and says when it ends", async (code, ...answer) => {
  const site = await answering(...answer);
  const error = await createClient(site.url)
    .createGame()
    .catch((error) => error);
  expect([error.code, site.requests]).toEqual([code, 1]);
  expect(error.resumesAt.toISOString()).toMatch(/T00:00:00.000Z$/);
  expect(Math.abs(error.resumesAt - Date.now() - error.problem.values.seconds * 1000)).toBeLessThan(120_000);
});
