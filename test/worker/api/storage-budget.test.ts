import { describe, expect, onTestFinished, test } from "vitest";
import { LARGE_BYTES } from "../../../protocol/limits.ts";
import { capturedOutput } from "../../support/output.ts";
import { probeOf, withProbe } from "../../support/probe.ts";
import { openSocket } from "../../support/room.ts";
import { startServer, useServer } from "../../support/server.ts";

const ADMIN = "the-site-owner-s-secret";
const ADDRESS_BYTES = 2_000_000;
const settings = (vars) => ({
  vars: { RATE_LIMITS: "on", ADMIN_TOKEN: ADMIN, ADDRESS_MB: String(ADDRESS_BYTES / 1e6), ...vars },
  adjust: (options) => capturedOutput().adjust(withProbe(options)),
});
const server = useServer(settings());
const probe = probeOf(server);

const spell = (nth) =>
  [...nth.toString(26)].map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26)));
const wordsOf = (count, start = "") =>
  Array.from(
    { length: count },
    (_, nth) =>
      start +
      spell(26 ** 3 + nth)
        .join("")
        .padStart(60, "x"),
  );
/** About 300 KB. */
const LONG = wordsOf(5000);
const LESSON = { entries: ["habitat", "prey", "otter"].map((word) => ({ word, clue: "In the river" })) };

let addresses = 0;
/** Calls the API from an address of its own. */
function newCaller(address = `192.0.2.${++addresses}`, on = server) {
  const headers = { "CF-Connecting-IP": address };
  const send = (method, path, body, token) =>
    on.call(method, path, body, { ...headers, ...(token && { Authorization: `Bearer ${token}` }) });
  return { headers, send, post: async (path, body) => (await send("POST", path, body)).body };
}

/** Stores things until it is refused. Gives the refusal, and the real size of what was stored. */
async function fill(namespace, store) {
  const ids = [];
  for (let tries = 0; tries < 200; tries++) {
    const answer = await store();
    if (!answer.detail) ids.push(answer.id ?? answer.code);
    else {
      const sizes = await Promise.all(ids.map(async (id) => (await probe.read(namespace, id)).bytes));
      return { refusal: answer, ids, bytes: sizes.reduce((sum, bytes) => sum + bytes, 0) };
    }
  }
  throw new Error("Nothing was refused");
}

const uploadsOf = ({ post }) => fill("LISTS", () => post("/lists", LONG.join("\n")));

async function finishedLongGame() {
  const { id } = await newCaller().post("/games", { words: LONG });
  await server.api.resign(id);
  return id;
}

const longChallenge = async () => (await newCaller().post("/challenges", { words: LONG })).id;

describe("one address stores no more than its share of large things", () => {
  const repeating = (path, body) => async (caller) => () => caller.post(path, body);
  const ROADS = [
    ["uploads", "LISTS", repeating("/lists", LONG.join("\n"))],
    ["uploads at two bytes a character", "LISTS", repeating("/lists", wordsOf(3000, "œ").join("\n"))],
    ["uploads with one wide word", "LISTS", repeating("/lists", [...LONG, "œuf"].join("\n"))],
    [
      "games with one wide word",
      "GAMES",
      repeating("/games", { words: ["œuf", ...LONG.slice(1)], length: 60 }),
    ],
    ["games on inline words", "GAMES", repeating("/games", { words: LONG })],
    ["challenges on inline words", "CHALLENGES", repeating("/challenges", { words: LONG })],
    [
      "lessons with long clues",
      "CHALLENGES",
      repeating("/challenges", { entries: wordsOf(500).map((word) => ({ word, clue: "→".repeat(300) })) }),
    ],
    [
      "games of someone else's challenge",
      "GAMES",
      async (caller) => repeating("/games", { challenge: await longChallenge() })(caller),
    ],
    [
      "branches of someone else's game",
      "GAMES",
      async (caller) => repeating(`/games/${await finishedLongGame()}/branches`, { turns: 0 })(caller),
    ],
    [
      "rematches of someone else's game",
      "CHALLENGES",
      async (caller) => repeating("/challenges", { game: await finishedLongGame() })(caller),
    ],
    [
      "edits of small challenges",
      "CHALLENGES",
      async ({ send }) =>
        async () => {
          const { id, deleteToken } = await newCaller().post("/challenges", LESSON);
          return (await send("PUT", `/challenges/${id}`, { words: LONG }, deleteToken)).body;
        },
    ],
    [
      "rounds in rooms on someone else's challenge",
      "ROOMS",
      async ({ headers, post }) => {
        const challenge = await longChallenge();
        return async () => {
          const { code, ownerToken } = await post("/rooms", { challenge });
          const owner = await openSocket(server, code, ownerToken, headers);
          owner.send("start");
          return Promise.race([owner.error(), owner.until(({ phase }) => phase === "playing")]);
        };
      },
    ],
  ];

  test.each(ROADS)("by %s", async (_, namespace, prepare) => {
    const { refusal, bytes } = await fill(namespace, await prepare(newCaller()));
    expect(refusal).toMatchObject({ code: "storage_budget", values: { budget: "large", megabytes: 2 } });
    expect(bytes).toBeLessThanOrEqual(ADDRESS_BYTES);
    expect(bytes).toBeGreaterThan(0.7 * ADDRESS_BYTES);
  });

  test("by sending them all at once, from across an IPv6 /64", async () => {
    const callers = Array.from({ length: 12 }, (_, nth) => newCaller(`2001:db8:0:1::${nth}`));
    const answers = await Promise.all(callers.map(({ send }) => send("POST", "/games", { words: LONG })));
    expect(answers.map(({ status }) => status).sort()).toEqual([
      ...Array(6).fill(201),
      ...Array(6).fill(429),
    ]);
    expect(Number(answers.find(({ status }) => status === 429).headers.get("Retry-After"))).toBeGreaterThan(
      0,
    );
  });

  test("and is then refused with nothing lost, while its lessons and other addresses go on", async () => {
    const caller = newCaller();
    await uploadsOf(caller);
    const { id, deleteToken } = await caller.post("/challenges", LESSON);
    expect((await caller.send("PUT", `/challenges/${id}`, { words: LONG }, deleteToken)).status).toBe(429);
    expect(await server.api.challengeSource(id, deleteToken)).toMatchObject(LESSON);
    expect((await caller.send("POST", "/games", { challenge: id })).status).toBe(201);
    expect((await newCaller().send("POST", "/lists", LONG.join("\n"))).status).toBe(201);
  });

  test("by replacing a lesson's clues again and again, since its games may need the old ones", async () => {
    const { post, send } = newCaller();
    const { id, deleteToken } = await post("/challenges", LESSON);
    let edits = 0;
    const lessonOf = (nth) => ({
      entries: wordsOf(500).map((word) => ({ word, clue: `${nth}`.padEnd(300, "→") })),
    });
    const edit = async () => (await send("PUT", `/challenges/${id}`, lessonOf(edits++), deleteToken)).body;
    expect((await fill("CHALLENGES", edit)).refusal.code).toBe("storage_budget");
    expect((await probe.read("CHALLENGES", id)).bytes).toBeLessThanOrEqual(ADDRESS_BYTES);
  });

  test("by sending many such edits at once", async () => {
    const { post, send } = newCaller();
    const { id, deleteToken } = await post("/challenges", LESSON);
    const edit = (_, nth) => {
      const entries = wordsOf(500).map((word) => ({ word, clue: `${nth}`.padEnd(300, "→") }));
      return send("PUT", `/challenges/${id}`, { entries }, deleteToken);
    };
    await Promise.all(Array.from({ length: 16 }, edit));
    expect((await probe.read("CHALLENGES", id)).bytes).toBeLessThanOrEqual(ADDRESS_BYTES);
  });

  test("by playing a challenge whose words keep changing, and the owner finds and purges those games", async () => {
    const { post } = newCaller();
    const { id, deleteToken } = await post("/challenges", LESSON);
    const games = [];
    const play = async () => post(`/players/${(await post(`/challenges/${id}/players`)).id}/games`);
    for (let nth = 0; nth < 10 && !games.at(-1)?.detail; nth++) {
      await newCaller().send("PUT", `/challenges/${id}`, { words: LONG.slice(nth) }, deleteToken);
      games.push(await play(), await play());
    }
    expect(games.at(-1).code).toBe("storage_budget");

    const listed = (await server.api.storage(ADMIN)).things.find((thing) => thing.id === games[0].id);
    await server.api.purge(listed.caller, ADMIN);
    const { rows } = await probe.read("CHALLENGES", id);
    expect(Object.keys(rows).filter((key) => /^(words|games)\//.test(key))).toEqual([]);
    expect((await server.api.results(id, deleteToken)).players).toHaveLength(games.length);
  });

  test("but saving a large lesson again costs nothing more", async () => {
    const { post, send } = newCaller();
    const { id, deleteToken } = await post("/challenges", { words: LONG });
    for (let edits = 0; edits < 8; edits++)
      expect((await send("PUT", `/challenges/${id}`, { words: LONG }, deleteToken)).status).toBe(200);
  });
});

describe("things just too small to be large", () => {
  const words = wordsOf(Math.floor(LARGE_BYTES / 75));

  test.each([
    ["games", "GAMES", "/games", { words }, "/challenges"],
    ["lessons", "CHALLENGES", "/challenges", { words }, "/games"],
    ["lessons", "LISTS", "/lists", words.join("\n"), "/games"],
  ])("meet the budget for %s, in %s, and no other", async (budget, namespace, path, body, other) => {
    const { post, send } = newCaller();
    const { refusal, bytes } = await fill(namespace, () => post(path, body));
    expect(refusal).toMatchObject({ code: "storage_budget", values: { budget } });
    expect(bytes).toBeLessThanOrEqual(ADDRESS_BYTES);
    expect((await send("POST", other, {})).status).toBe(201);
  });
});

test("a lesson's games with no player meet the budget for games, and its players play on", async () => {
  const { post, send } = newCaller();
  const { id } = await post("/challenges", LESSON);
  const { refusal } = await fill("CHALLENGES", () => post("/games", { challenge: id }));
  expect(refusal).toMatchObject({ code: "storage_budget", values: { budget: "games" } });
  const player = await post(`/challenges/${id}/players`);
  expect((await send("POST", `/players/${player.id}/games`)).status).toBe(200);
});

test("an ordinary lesson and ordinary games never call the ledger", async () => {
  const { post } = newCaller();
  await probe.takeCalls();
  const { id } = await post("/challenges", LESSON);
  await Promise.all(
    Array.from({ length: 35 }, async () => {
      const player = await post(`/challenges/${id}/players`);
      for (const _ of LESSON.entries)
        await post(`/games/${(await post(`/players/${player.id}/games`)).id}/resign`);
      await post("/games");
    }),
  );
  expect((await probe.takeCalls()).filter((call) => call.startsWith("LEDGER"))).toEqual([]);
});

test("a large thing is not stored while the ledger cannot be reached", async () => {
  await probe.setFaults([null, { when: "before" }]);
  expect((await newCaller().post("/games", { words: LONG })).code).toBe("unavailable");
});

test("the ledger holds no address, and on a new day forgets its salt and what was spent", async () => {
  const caller = newCaller("198.51.100.77");
  await uploadsOf(caller);
  const { rows } = await probe.read("LEDGER", "site");
  expect(JSON.stringify(rows)).not.toContain("198.51.100");
  const record = JSON.parse(rows.record);
  const old = {
    "spending/2026-01-01-0": '{"version":1}',
    "batch/2026-01-01-0/0": '{"version":1,"things":[]}',
  };
  const yesterday = { ...old, record: JSON.stringify({ ...record, date: "2026-01-01" }) };
  await probe.write("LEDGER", "site", { rows: yesterday, alarm: Date.now() });
  const left = async () => JSON.stringify((await probe.read("LEDGER", "site")).rows);
  await expect.poll(left, { timeout: 60_000 }).not.toMatch(new RegExp(`${record.salt}|2026-01-01`));
  expect((await caller.send("POST", "/lists", LONG.join("\n"))).status).toBe(201);
  expect(JSON.parse((await probe.read("LEDGER", "site")).rows.record).largeBytes).toBeGreaterThan(
    record.largeBytes,
  );
});

describe("the site's owner", () => {
  async function startSite(vars) {
    const site = await startServer(settings(vars));
    onTestFinished(site.stop);
    return site;
  }

  test("finds what has filled the site, and purges it, which makes room", async () => {
    const site = await startSite({ SITE_MB: "1.4" });
    const [vandal, teacher] = [newCaller(undefined, site), newCaller(undefined, site)];
    const own = await teacher.post("/lists", LONG.slice(0, 2000).join("\n"));
    const list = await vandal.post("/lists", LONG.join("\n"));
    const game = await vandal.post("/games", { words: LONG });
    const challenge = await vandal.post("/challenges", { words: LONG });
    const small = [];
    for (let made = 0; made < 60; made++) small.push(await vandal.post("/games"));
    const refused = await teacher.post("/lists", LONG.join("\n"));
    expect(refused).toMatchObject({ status: 429, code: "storage_budget", values: { budget: "site" } });
    expect((await teacher.send("POST", "/challenges", LESSON)).status).toBe(201);

    const { callers, things } = await site.api.storage(ADMIN);
    expect(things.map(({ id }) => id).sort()).toEqual(
      [own, list, game, challenge].map(({ id }) => id).sort(),
    );
    const [{ id: caller, count }] = callers;
    expect((await site.api.storage(ADMIN, { caller })).things.map(({ id }) => id)).toContain(small[0].id);
    expect(await site.api.purge(caller, ADMIN)).toEqual({ purged: count, left: 0 });
    for (const [namespace, { id }] of [
      ["LISTS", list],
      ["GAMES", game],
      ["GAMES", small[0]],
      ["CHALLENGES", challenge],
    ]) {
      expect(await probeOf(site).read(namespace, id)).toMatchObject({ rows: {}, alarm: null });
      expect((await site.call("GET", `/${namespace.toLowerCase()}/${id}`)).status).toBe(404);
    }
    const after = await site.api.storage(ADMIN);
    expect(after).toMatchObject({
      largeBytes: after.things[0].bytes,
      things: [{ id: own.id }],
      callers: [{}],
    });
    expect((await teacher.send("POST", "/lists", LONG.join("\n"))).status).toBe(201);
  });

  test("is not shown what its maker has deleted, and purges one thing by its id", async () => {
    const { api } = await startSite();
    const [deleted, purged] = [await api.uploadList(LONG.join("\n")), await api.uploadList(LONG.join("\n"))];
    await api.deleteList(deleted.id, deleted.deleteToken);
    expect((await api.storage(ADMIN)).things).toMatchObject([{ kind: "list", id: purged.id }]);
    expect(await api.purge(purged.id, ADMIN)).toEqual({ purged: 1, left: 0 });
    expect(await api.purge(purged.id, ADMIN)).toEqual({ purged: 0, left: 0 });
    expect(await api.storage(ADMIN)).toMatchObject({ largeBytes: 0, things: [], callers: [] });
  });

  test("ends the games on a list by purging it, and they say why", async () => {
    const list = await newCaller().post("/lists", LONG.join("\n"));
    const game = await server.api.createGame({ list: list.id });
    await server.api.purge(list.id, ADMIN);
    // A copy on contents that are in no cache stands for the game once KV's copy has lapsed.
    const { rows } = await probe.read("GAMES", game.id);
    await probe.write("GAMES", game.id, { rows: { record: rows.record.replaceAll(list.id, "lapsed") } });
    await probe.evict("GAMES", game.id);
    await expect(server.api.guess(game.id, { letter: "a" })).rejects.toMatchObject({ code: "list_deleted" });
  });

  test("is the only one who may", async () => {
    const { deleteToken, id } = await server.api.uploadList("cat");
    const without = await startSite({ ADMIN_TOKEN: "" });
    for (const call of [
      () => server.api.storage(deleteToken),
      () => server.api.purge(id, deleteToken),
      () => without.api.storage(ADMIN),
    ])
      await expect(call()).rejects.toMatchObject({ code: "wrong_token" });
  });
});
