import { describe, expect, test } from "vitest";
import { MAX_MEMBERS } from "../../../protocol/limits.ts";
import { DAY_MS, expiryAfter } from "../../../worker/platform/retention.ts";
import { randomCode } from "../../../worker/rooms/codes.ts";
import { capturedOutput } from "../../support/output.ts";
import { probeOf, withProbe } from "../../support/probe.ts";
import { atTurn, join, openRoom, openSocket, startRoom } from "../../support/room.ts";
import { useServer } from "../../support/server.ts";

const server = useServer({
  vars: { RATE_LIMITS: "on" },
  adjust: (options) => capturedOutput().adjust(withProbe(options)),
});
const OTTER = { answer: "otter", words: ["otter"] };

async function outcomeOf(code, name, headers) {
  const { body } = await server.call("POST", `/rooms/${code}/members`, { name }, headers);
  return body.code ?? body.name;
}

test("a code is read in any case, with spaces or a dash", async () => {
  const { code, url } = await server.api.createRoom();
  expect([code, url]).toEqual([
    expect.stringMatching(/^[^01258ABEGILOQSUVZ]{6}$/),
    `${server.url}/r/${code}`,
  ]);
  for (const typed of [` ${code.slice(0, 3)} ${code.slice(3)}`, `${code.slice(0, 3)}-${code.slice(3)}`]) {
    expect(await server.api.room(typed.toLowerCase())).toEqual({
      code,
      style: "vote",
      phase: "lobby",
      locked: false,
    });
  }
});

describe("a name", () => {
  const outcomesOf = async (names) => {
    const { code } = await server.api.createRoom();
    const outcomes = [];
    for (const name of names) outcomes.push(await outcomeOf(code, name));
    return outcomes;
  };

  test("is unique, whatever its case, accents, spaces or hidden characters", async () => {
    const names = ["  Zoë \n B ", "zoe b", "ZOEB", "Zo\u200de B", "Ｚｏｅ B"];
    expect(await outcomesOf(names)).toEqual(["Zoë B", ...Array(4).fill("name_taken")]);
  });

  test("is short, can be seen, and cannot reorder or tower over its neighbours", async () => {
    const names = ["", " ", "\u200b\u3164", "a".repeat(21), "\u202eAnn", `x${"\u0336".repeat(50)}`];
    expect(await outcomesOf(names)).toEqual([
      ...Array(4).fill("invalid_field"),
      "Ann",
      "x\u0336\u0336\u0336",
    ]);
  });

  test("is refused when it is rude, in disguise too", async () => {
    const names =
      "fuck|Sh1t|b i t c h|fuuuuck|BigAss|Mr Penis|ass69|puta|Scheiße|connard|Hitler7|f.u.c.k|b00b|Sieg Heil|bullshit|Bit ch".split(
        "|",
      );
    expect(await outcomesOf(names)).toEqual(names.map(() => "name_refused"));
  });

  test("is taken as it is when it is someone's, or only odd", async () => {
    const names = [
      ..."Cassandra|Harshit K|Yamashita|Fanny|Guido|Jesús|Phúc|Nigel|Dickens|Hassan|Essex|Pepa|Annabelle|Ana L".split(
        "|",
      ),
      ..."7|455|Player 1|李明|राम|रमा|مريم|🦊|<b>Al</b>|=1+1|__proto__|Sam H|Grape|Cookie|Analyst|Tim P".split(
        "|",
      ),
      ..."Shital|P33|T17|Flo0|Hein 13|Yashita|Pornthip|Mahboob|Nigar|Abid|Alla|Kỳ Anh|P. Rick|Ashi Taylor".split(
        "|",
      ),
    ];
    expect(await outcomesOf(names)).toEqual(names);
  });
});

test("a removed member is told, even later, and may join again under another name", async () => {
  const { code, owner, members } = await openRoom(server, {}, ["Ann", "Bo"]);
  owner.send("remove", { name: "Bo" });
  expect([(await members[1].error()).code, await members[1].closed]).toEqual(["removed", 1008]);
  expect((await (await openSocket(server, code, members[1].token)).error()).code).toBe("removed");
  expect([await outcomeOf(code, "Bo"), await outcomeOf(code, "Bob")]).toEqual(["name_taken", "Bob"]);
  await owner.until(({ members }) => members.map(({ name }) => name).join() === "Ann,Bob");
  expect(await owner.refusalOf("remove", { name: "Nobody" })).toBe("player_not_found");
});

test("a locked room turns newcomers away, and lets its members back", async () => {
  const { code, owner, members } = await openRoom(server, {}, ["Ann"]);
  owner.send("lock");
  await owner.until(({ locked }) => locked);
  expect(await outcomeOf(code, "Bo")).toBe("room_locked");
  expect((await (await openSocket(server, code, members[0].token)).until(() => true)).you.name).toBe("Ann");
  owner.send("lock", { locked: false });
  await owner.until(({ locked }) => !locked);
  expect(await outcomeOf(code, "Bo")).toBe("Bo");
});

test("a room holds 200 from one address, all at once", async () => {
  const { code } = await server.api.createRoom();
  const outcomes = await Promise.all(
    Array.from({ length: MAX_MEMBERS + 2 }, (_, nth) => outcomeOf(code, `No ${nth}`)),
  );
  expect(outcomes.filter((outcome) => !outcome.startsWith("No "))).toEqual(["room_full", "room_full"]);
});

test("guessing codes is limited, and then a right guess tells nothing, while a class beside it plays on", async () => {
  const own = await server.api.createRoom();
  const school = { "CF-Connecting-IP": "192.0.2.35" };
  const pupils = Array.from({ length: 35 }, (_, nth) => `Pupil ${nth}`);
  expect(await Promise.all(pupils.map((name) => outcomeOf(own.code, name, school)))).toEqual(pupils);
  const statusOf = async (code) => (await server.call("GET", `/rooms/${code}`, undefined, school)).status;
  // The local limiter starts afresh each minute, so the three answers are taken again if one began among them.
  let statuses = [];
  for (let tries = 0; tries < 200 && statuses[2] !== 429; tries++) {
    if ((await statusOf(randomCode())) === 404) continue;
    statuses = [
      await statusOf(own.code),
      await statusOf((await server.api.createRoom()).code),
      await statusOf(randomCode()),
    ];
  }
  expect(statuses).toEqual([200, 429, 429]);
});

test("a client that misbehaves gets an error or is closed, and the rest play on", async () => {
  const { code, owner, members } = await startRoom(server, { play: OTTER }, ["Ann", "Big", "Flood"]);
  const [ann, big, flood] = members;
  const stranger = await openSocket(server, code);
  expect(await stranger.refusalOf("start")).toBe("hello_required");
  expect([await stranger.refusalOf("hello", { token: "x" }), await stranger.closed]).toEqual([
    "wrong_token",
    1008,
  ]);

  for (const type of ["start", "close-vote", "next", "end", "lock", "remove", "set", "guess", "clue"]) {
    expect(await ann.refusalOf(type, { turn: 0, name: "Big", letter: "a" }), type).toBe("not_allowed");
  }
  expect(await owner.refusalOf("vote", { turn: 0, letter: "a" })).toBe("not_allowed");
  for (const [text, code] of [
    ["{", "invalid_json"],
    [Buffer.of(1, 2), "invalid_json"],
    ...["null", "[]", "7", '{"type":"constructor"}', '{"type":"vote","letter":5}'].map((text) => [
      text,
      "invalid_field",
    ]),
  ]) {
    ann.socket.send(text);
    expect((await ann.error()).code, String(text)).toBe(code);
  }

  big.socket.send("x".repeat(100_000));
  expect([(await big.error()).code, await big.closed]).toEqual(["body_too_large", 1008]);
  for (let sent = 0; sent < 1000; sent++) flood.send("vote", { turn: 9, letter: "z" });
  await flood.closed;
  expect(flood.errors.map(({ code }) => code)).toContain("rate_limited");

  ann.send("vote", { turn: 0, letter: "t" });
  expect((await owner.until(atTurn(1))).game.pattern).toBe("_tt__");
});

test("a token that is open in too many places loses its oldest", async () => {
  const { code, members } = await openRoom(server, {}, ["Ann"]);
  for (let more = 0; more < 4; more++) await openSocket(server, code, members[0].token);
  expect((await members[0].error()).code).toBe("replaced");
});

test("a room erases itself within two days of its last use, and no sooner than one", async () => {
  const probe = probeOf(server);
  const { code } = await server.api.createRoom();
  const ann = await join(server, code, "Ann");
  const { rows, alarm } = await probe.read("ROOMS", code);
  expect(alarm).toBe(expiryAfter(JSON.parse(rows.record).usedAt, 1));

  const aged = (json, ms) => JSON.stringify({ ...JSON.parse(json), usedAt: Date.now() - ms });
  const copies = { CCCCCC: 2 * DAY_MS, DDDDDD: DAY_MS - 600_000 };
  for (const [copy, idleMs] of Object.entries(copies)) {
    const old = { record: aged(rows.record, 2 * DAY_MS), "member/1": aged(rows["member/1"], idleMs) };
    await probe.write("ROOMS", copy, { rows: old });
    await probe.evict("ROOMS", copy);
    await probe.write("ROOMS", copy, { alarm: Date.now() });
  }
  await expect.poll(async () => (await probe.read("ROOMS", "CCCCCC")).rows, { timeout: 45_000 }).toEqual({});
  await expect
    .poll(async () => (await probe.read("ROOMS", "DDDDDD")).alarm, { timeout: 45_000 })
    .toBeGreaterThan(Date.now() + 60_000);
  expect((await server.call("GET", "/rooms/CCCCCC")).body.code).toBe("room_not_found");
  expect((await server.call("GET", "/rooms/DDDDDD")).status).toBe(200);
  ann.socket.close();
});
