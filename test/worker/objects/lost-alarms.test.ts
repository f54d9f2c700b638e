import { expect, test } from "vitest";
import { randomId } from "../../../worker/platform/ids.ts";
import { DAY_MS, expiryAfter, playerExpiry } from "../../../worker/platform/retention.ts";
import { probeOf, withProbe } from "../../support/probe.ts";
import { openRoom } from "../../support/room.ts";
import { useServer } from "../../support/server.ts";

const server = useServer({ adjust: withProbe });
const probe = probeOf(server);

const FRESH_QUOTA = /T00:05:00.000Z$/;
const PATIENCE = { timeout: 60_000 };
const iso = (time) => new Date(time).toISOString();

/** Copies an object's rows, but not its alarm, to a new name, with each of their times `days` older. */
async function copyWithoutAlarm(namespace, from, to, days = 0) {
  const { rows } = await probe.read(namespace, from);
  const older = (json) => json.replace(/(?<=At":)\d{13}/g, (time) => Number(time) - days * DAY_MS);
  const aged = Object.entries(rows).map(([key, row]) => [key, typeof row === "string" ? older(row) : row]);
  await probe.write(namespace, to, { rows: Object.fromEntries(aged) });
  await probe.evict(namespace, to);
}

async function expectErasedByItsAlarm(namespace, name) {
  await probe.write(namespace, name, { alarm: Date.now() });
  await expect.poll(async () => (await probe.read(namespace, name)).rows, PATIENCE).toEqual({});
}

test.each(["00:00", "00:04", "00:05", "00:06", "12:00", "23:59"])(
  "after a use at %s, a game lasts its days and a nickname no more than its 90",
  (time) => {
    const usedAt = Date.parse(`2027-01-10T${time}Z`);
    const [game, player] = [expiryAfter(usedAt, 90), playerExpiry(usedAt)];
    expect([iso(game), iso(player)]).toEqual(Array(2).fill(expect.stringMatching(FRESH_QUOTA)));
    expect([game, player].map((expiry) => Math.ceil((expiry - usedAt) / DAY_MS))).toEqual([91, 90]);
  },
);

test("every kind of object aims its expiry at the start of a day", async () => {
  const { api } = server;
  const list = await api.uploadList("cat");
  const game = await api.createGame({ list: list.id });
  await api.deleteList(list.id, list.deleteToken);
  const challenge = await api.createChallenge({ answer: "otter" });
  await api.resign((await api.nextGame((await api.createPlayer(challenge.id)).id)).id);
  const names = {
    GAMES: game.id,
    LISTS: list.id,
    CHALLENGES: challenge.id,
    ROOMS: (await api.createRoom()).code,
  };
  for (const [namespace, name] of Object.entries(names))
    expect(iso((await probe.read(namespace, name)).alarm), namespace).toMatch(FRESH_QUOTA);
});

test("a game whose alarm was lost gets another when it is next opened", async () => {
  const copy = randomId();
  await copyWithoutAlarm("GAMES", (await server.api.createGame()).id, copy, 100);
  await server.api.game(copy);
  expect((await probe.read("GAMES", copy)).alarm).toBeGreaterThan(Date.now());
  await expectErasedByItsAlarm("GAMES", copy);
});

test("so does a deleted list, while one that is not deleted gets none", async () => {
  const { id, deleteToken } = await server.api.uploadList("cat");
  await server.api.createGame({ list: id });
  const [kept, deleted] = [randomId(), randomId()];
  await copyWithoutAlarm("LISTS", id, kept);
  await server.api.deleteList(id, deleteToken);
  await copyWithoutAlarm("LISTS", id, deleted);
  expect((await probe.read("LISTS", kept)).alarm).toBeNull();
  expect((await probe.read("LISTS", deleted)).alarm).toBeGreaterThan(Date.now() + 120 * DAY_MS);
});

test("a lesson whose alarm was lost erases expired nicknames before it answers anyone", async () => {
  const { id, deleteToken } = await server.api.createChallenge({ answer: "otter" });
  await server.api.createPlayer(id, { name: "Wren" });
  const [expired, recent] = [randomId(), randomId()];
  await copyWithoutAlarm("CHALLENGES", id, expired, 90);
  await copyWithoutAlarm("CHALLENGES", id, recent, 80);
  expect((await server.api.results(expired, deleteToken)).players).toEqual([]);
  expect(JSON.stringify(await probe.read("CHALLENGES", expired))).not.toContain("Wren");
  expect((await server.api.results(recent, deleteToken)).players).toHaveLength(1);
  expect((await probe.read("CHALLENGES", recent)).alarm).toBeLessThan(Date.now() + 10 * DAY_MS);
});

test("a room that lost its alarm, and that nobody visits, is woken by the ledger until it is erased", async () => {
  const { code } = await openRoom(server, {}, ["Wren"]);
  const ledger = async () => (await probe.read("LEDGER", "site")).rows;
  await expect.poll(ledger, PATIENCE).toHaveProperty([`entry/${code}`]);
  const entry = JSON.parse((await ledger())[`entry/${code}`]);
  const checkTonight = () =>
    probe.write("LEDGER", "site", {
      rows: { "entry/CCCCCC": JSON.stringify({ ...entry, id: "CCCCCC", checkAt: 0 }) },
      alarm: Date.now(),
    });

  await copyWithoutAlarm("ROOMS", code, "CCCCCC", 3);
  await checkTonight();
  await expect
    .poll(async () => JSON.parse((await ledger())["entry/CCCCCC"]).checkAt, PATIENCE)
    .toBeGreaterThan(0);
  const checkedBy = Date.now();
  expect(await probe.wokeAt("ROOMS", "CCCCCC")).toBeLessThan(checkedBy);
  expect(iso((await probe.read("ROOMS", "CCCCCC")).alarm)).toMatch(FRESH_QUOTA);

  await expectErasedByItsAlarm("ROOMS", "CCCCCC");
  await checkTonight();
  await expect.poll(ledger, PATIENCE).not.toHaveProperty(["entry/CCCCCC"]);
  expect(await ledger()).toHaveProperty([`entry/${code}`]);
});

test("an alarm that wakes its object is not taken for a lost one", async () => {
  const copy = randomId();
  await copyWithoutAlarm("GAMES", (await server.api.createGame()).id, copy, 100);
  await probe.write("GAMES", copy, { alarm: Date.now() + 500 });
  await probe.evict("GAMES", copy);
  await new Promise((resolve) => setTimeout(resolve, 1000));
  await expect.poll(async () => (await probe.read("GAMES", copy)).rows, PATIENCE).toEqual({});
});
