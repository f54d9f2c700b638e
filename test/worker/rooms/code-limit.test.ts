import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOM_CODE_CHARACTERS } from "../../../protocol/limits.ts";
import { openSocket } from "../../support/room.ts";
import { useServer } from "../../support/server.ts";

/** The Worker with no memory of the rooms that an address has found, as when each request meets a new isolate. */
function withoutMemory(options) {
  const [{ path }] = options.modules;
  const contents = `import product from "./index.js";
    export * from "./index.js";
    const get = Map.prototype.get;
    Map.prototype.get = function (key) { return typeof key === "string" && /^[\\d.]+ \\w{6}$/.test(key) ? undefined : get.call(this, key); };
    // The local limiter keeps its counts in a Map too.
    const apart = (limiter) => ({ limit: ({ key }) => limiter.limit({ key: "kept " + key }) });
    export default { fetch: (request, env, ctx) => product.fetch(request, { ...env, NEW_CODE: apart(env.NEW_CODE) }, ctx) };`;
  return {
    ...options,
    modules: [{ type: "ESModule", path: join(dirname(path), "front.js"), contents }, ...options.modules],
  };
}

const server = useServer({ vars: { RATE_LIMITS: "on" }, adjust: withoutMemory });

const from = (address) => ({ "CF-Connecting-IP": address });
const nthCode = (nth) => `CCCC${ROOM_CODE_CHARACTERS[nth % 19]}${ROOM_CODE_CHARACTERS[Math.floor(nth / 19)]}`;

test("two classes join in one minute, with typing mistakes, each request on an isolate that is new to it", async () => {
  const rooms = [await server.api.createRoom(), await server.api.createRoom()];
  const school = "192.0.2.1";
  const statuses = new Set();
  for (let typo = 0; typo < 20; typo++)
    statuses.add((await server.call("GET", `/rooms/${nthCode(typo)}`, undefined, from(school))).status);
  const pupil = async ({ code }, nth) => {
    await (await fetch(`${server.url}/r/${code}`, { headers: from(school) })).text();
    statuses.add((await server.call("GET", `/rooms/${code}`, undefined, from(school))).status);
    const joined = await server.call(
      "POST",
      `/rooms/${code}/members`,
      { name: `Pupil ${nth}` },
      from(school),
    );
    statuses.add(joined.status);
    (await openSocket(server, code, joined.body.token, from(school))).socket.close();
  };
  await Promise.all(rooms.flatMap((room) => Array.from({ length: 35 }, (_, nth) => pupil(room, nth))));
  expect([...statuses].sort()).toEqual([200, 201, 404]);
});

test("here no isolate remembers a room, so once the limit is passed a class's own code is refused too", async () => {
  const { code } = await server.api.createRoom();
  const statusOf = async (typed) =>
    (await server.call("GET", `/rooms/${typed}`, undefined, from("192.0.2.2"))).status;
  let status = await statusOf(code);
  for (let nth = 0; nth < 300 && status === 200; nth++)
    if ((await statusOf(nthCode(nth))) === 429) status = await statusOf(code);
  expect(status).toBe(429);
});

test("a guesser gets 80 codes a minute, though it sends them at once, and each twice", async () => {
  const minute = () => Math.floor(Date.now() / 60_000);
  for (let attempt = 1; ; attempt++) {
    const began = minute();
    const codes = Array.from({ length: 120 }, (_, nth) => nthCode(nth));
    const tryAll = () =>
      Promise.all(
        codes.map((code) => server.call("GET", `/rooms/${code}`, undefined, from(`198.51.100.${attempt}`))),
      );
    const [first, second] = [await tryAll(), await tryAll()];
    // The local limiter starts afresh each minute.
    if (minute() !== began) continue;
    const lookedUp = codes.filter((_, at) => first[at].status === 404 || second[at].status === 404);
    expect(lookedUp.length).toBeGreaterThan(60);
    expect(lookedUp.length).toBeLessThanOrEqual(80);
    return;
  }
});
