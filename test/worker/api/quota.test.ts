import { expect, test } from "vitest";
import { nextMidnight } from "../../../protocol/day-limits.ts";
import { capturedOutput } from "../../support/output.ts";
import { probeOf, withProbe } from "../../support/probe.ts";
import { openRoom, openSocket } from "../../support/room.ts";
import { useServer } from "../../support/server.ts";

const server = useServer({
  vars: { ADMIN_TOKEN: "admin" },
  adjust: (options) => capturedOutput().adjust(withProbe(options)),
});
const probe = probeOf(server);

const spent = (meter = "rows written") => ({
  when: "before",
  retryable: true,
  message: `Exceeded allowed ${meter} in Durable Objects free tier.`,
});

/** Makes one request on a spent day, and checks that it got a 503 that runs to midnight, after one call. */
async function onSpentDay(path, init, fault = spent()) {
  await probe.takeCalls();
  await probe.setFaults([fault]);
  const began = Date.now();
  const response = await fetch(server.url + path, init);
  const resumesAt = began + Number(response.headers.get("Retry-After")) * 1000;
  expect(response.status, path).toBe(503);
  expect(Math.abs(resumesAt - nextMidnight(began)), path).toBeLessThan(60_000);
  expect(await probe.takeCalls(), path).toHaveLength(1);
  return response;
}

test.each(["volume of requests", "duration", "rows read", "rows written"])(
  "/health tells of spent %s",
  async (meter) => {
    const problem = await (await onSpentDay("/api/v1/health", {}, spent(meter))).json();
    expect(problem).toMatchObject({
      code: "quota_spent",
      values: { resumesAt: expect.stringMatching(/T00:00:00.000Z$/) },
    });
  },
);

test("every kind of object's routes, and oEmbed, answer quota_spent", async () => {
  const { api } = server;
  const [game, list, room] = [await api.createGame(), await api.uploadList("cat"), await api.createRoom()];
  const challenge = await api.createChallenge({ answer: "otter" });
  const player = await api.createPlayer(challenge.id);
  await expect.poll(async () => (await probe.read("LEDGER", "site")).alarm).not.toBeNull();
  const post = (body) => ({ method: "POST", body });
  for (const [path, init] of [
    ["/api/v1/games", post()],
    [`/api/v1/games/${game.id}/guesses`, post('{"letter":"e"}')],
    ["/api/v1/lists", post("cat")],
    [`/api/v1/lists/${list.id}/words`],
    [`/api/v1/challenges/${challenge.id}`],
    [`/api/v1/players/${player.id}/games`, post()],
    ["/api/v1/daily/2026-12-01/summary"],
    [`/api/v1/rooms/${room.code}`],
    ["/api/v1/storage", { headers: { Authorization: "Bearer admin" } }],
    [`/oembed?url=${challenge.url}`],
  ]) {
    expect((await (await onSpentDay(path, init)).json()).code, path).toBe("quota_spent");
  }
});

test("a page that needs an object is still served, so that its script can say when play resumes", async () => {
  const { id } = await server.api.createChallenge({ answer: "otter" });
  const { code } = await server.api.createRoom();
  for (const path of [`/c/${id}`, `/embed?challenge=${id}`, `/r/${code}`, `/r/${code}/owner`])
    expect(await (await onSpentDay(path)).text()).toContain("<script");
});

test("a quota that one object meets in calling another keeps its name", async () => {
  const list = await server.api.uploadList("cat");
  await probe.setFaults([null, spent()]);
  await expect(server.api.createGame({ list: list.id })).rejects.toMatchObject({ code: "quota_spent" });
});

test("a room says so on an open socket, and refuses a new one", async () => {
  const { code, owner } = await openRoom(server, { play: { answer: "otter" } });
  await probe.setFaults([spent()]);
  owner.send("start");
  expect(await owner.error()).toMatchObject({ code: "quota_spent", values: { seconds: expect.any(Number) } });
  await probe.setFaults([spent()]);
  await expect(openSocket(server, code)).rejects.toThrow("503");
});
