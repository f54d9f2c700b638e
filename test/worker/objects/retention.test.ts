import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DAY_MS, expiryAfter } from "../../../worker/platform/retention.ts";
import { probeOf, withProbe } from "../../support/probe.ts";
import { startServer, useServer } from "../../support/server.ts";

const NOTHING = { rows: {}, alarm: null };
const ADMIN_TOKEN = "the-site-owner-s-secret";

const server = useServer({ adjust: withProbe, vars: { ADMIN_TOKEN } });
const probe = probeOf(server);

const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 100 });

async function stored(namespace, name, of = probe) {
  const { rows, alarm } = await of.read(namespace, name);
  return { rows, alarm };
}

async function startWithGameDays(GAME_DAYS) {
  const other = await startServer({ adjust: withProbe, vars: { GAME_DAYS } });
  onTestFinished(other.stop);
  return other;
}

describe("a game", () => {
  test("is deleted by its alarm, words and all, while its list and challenge stay", async () => {
    const brief = await startWithGameDays(String(500 / DAY_MS));
    const list = await brief.api.uploadList("cat\ndog");
    const challenge = await brief.api.createChallenge({ list: list.id, answer: "cat" });
    for (const settings of [{ words: ["cat", "dog"] }, { challenge: challenge.id }]) {
      const { id } = await brief.api.createGame(settings);
      await eventually(async () => expect(await stored("GAMES", id, probeOf(brief))).toEqual(NOTHING));
      await eventually(() => expect(brief.api.game(id)).rejects.toMatchObject({ code: "game_not_found" }));
      await expect(brief.api.guess(id, { letter: "a" })).rejects.toMatchObject({ code: "game_not_found" });
    }
    expect((await stored("LISTS", list.id, probeOf(brief))).alarm).toBeNull();
    const { rows } = await stored("CHALLENGES", challenge.id, probeOf(brief));
    expect(Object.keys(rows).sort()).toEqual(["players/", "record", "roster"]);
    expect((await brief.api.createGame({ challenge: challenge.id })).pattern).toBe("___");
  });

  test("is kept for 90 days from its last move, and reading it is no move", async () => {
    const { id } = await server.api.createGame();
    const created = await stored("GAMES", id);
    expect(created.alarm).toBe(expiryAfter(JSON.parse(created.rows.record).movedAt, 90));

    await sleep(20);
    await server.api.guess(id, { letter: "e" });
    const { movedAt } = JSON.parse((await stored("GAMES", id)).rows.record);
    expect(movedAt).toBeGreaterThan(JSON.parse(created.rows.record).movedAt);
    await server.api.game(id);
    expect(JSON.parse((await stored("GAMES", id)).rows.record).movedAt).toBe(movedAt);

    const later = { ...JSON.parse((await stored("GAMES", id)).rows.record), movedAt: movedAt + DAY_MS };
    await probe.write("GAMES", id, { rows: { record: JSON.stringify(later) } });
    await probe.evict("GAMES", id);
    await probe.write("GAMES", id, { alarm: Date.now() });
    await eventually(async () => expect((await stored("GAMES", id)).alarm).toBe(expiryAfter(movedAt, 91)));
    expect((await server.api.game(id)).turns).toBe(1);
  });

  test.each(["", "ninety"])("is kept for 90 days when GAME_DAYS is %j", async (days) => {
    const mistyped = await startWithGameDays(days);
    const { rows, alarm } = await stored("GAMES", (await mistyped.api.createGame()).id, probeOf(mistyped));
    expect(alarm).toBe(expiryAfter(JSON.parse(rows.record).movedAt, 90));
  });
});

describe("deleting", () => {
  test("erases a list that nobody played at once", async () => {
    const { id, deleteToken } = await server.api.uploadList("cat\ndog");
    await server.api.deleteList(id, deleteToken);
    expect(await stored("LISTS", id)).toEqual(NOTHING);
  });

  test("erases a played list only when none of its games can be left, and its copy in KV lapses", async () => {
    const { id, deleteToken } = await server.api.uploadList("cat\ndog");
    await server.api.createGame({ list: id });
    const kv = await server.miniflare.getKVNamespace("WORDS");
    const copy = await eventually(async () => {
      const { keys } = await kv.list({ prefix: `v1/upload/${id}` });
      expect(keys).toHaveLength(1);
      return keys[0];
    });
    await server.api.deleteList(id, deleteToken);
    const { alarm } = await stored("LISTS", id);
    expect(alarm).toBeGreaterThan(copy.expiration * 1000 + 90 * DAY_MS);
    expect(alarm).toBeLessThan(Date.now() + 131 * DAY_MS);

    await probe.write("LISTS", id, { alarm: Date.now() });
    await eventually(async () => expect(await stored("LISTS", id)).toEqual(NOTHING));
  });

  test("erases a challenge at once", async () => {
    const { id, deleteToken } = await server.api.createChallenge({ answer: "secret" });
    expect(JSON.stringify(await stored("CHALLENGES", id))).not.toContain(deleteToken);
    await server.api.deleteChallenge(id, deleteToken);
    expect(await stored("CHALLENGES", id)).toEqual(NOTHING);
  });
});

describe("ADMIN_TOKEN", () => {
  const makeBoth = async ({ api }) => [
    `/lists/${(await api.uploadList("cat")).id}`,
    `/challenges/${(await api.createChallenge({})).id}`,
  ];
  const remove = async (on, path, token) =>
    (await on.call("DELETE", path, undefined, { Authorization: `Bearer ${token}` })).status;

  test("deletes anyone's list or challenge", async () => {
    for (const path of await makeBoth(server)) {
      expect(await remove(server, path, `${ADMIN_TOKEN}x`)).toBe(403);
      expect(await remove(server, path, ADMIN_TOKEN)).toBe(204);
      expect((await server.call("GET", path)).status).toBe(404);
    }
    expect(await remove(server, "/lists/easy", ADMIN_TOKEN)).toBe(403);
  });

  test("opens nothing when it is not set", async () => {
    const plain = await startServer();
    onTestFinished(plain.stop);
    for (const path of await makeBoth(plain)) {
      expect([await remove(plain, path, "undefined"), await remove(plain, path, "")]).toEqual([403, 401]);
    }
  });
});
