import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { createClient } from "../../protocol/client.ts";
import { quotaSpent, refuseToday } from "../../protocol/day-limits.ts";
import { asProblem } from "../../protocol/problems.ts";

/** Something in the API's place that gives every request the same answer. */
async function answering(status, headers = {}, body = "<h1>No</h1>") {
  const site = { requests: 0 };
  const server = createServer((_, response) => {
    site.requests++;
    response.writeHead(status, { "Content-Type": "text/html", ...headers }).end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}` });
}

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
