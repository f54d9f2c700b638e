import { readFileSync } from "node:fs";
import { parse } from "smol-toml";
import { describe, expect, onTestFinished, test } from "vitest";
import { ROUTES_BY_TAG } from "../../../protocol/routes/index.ts";
import { capturedOutput } from "../../support/output.ts";
import { startServer, useServer } from "../../support/server.ts";

const CONFIGURED = Object.fromEntries(
  parse(readFileSync("wrangler.toml", "utf8"))
    .ratelimits.filter(({ name }) => name.endsWith("_LIMIT"))
    .map(({ name, simple }) => [name, simple]),
);
const FEW = 3;

/** One request for each limit. The limit is checked first, so these need not succeed. */
const REQUESTS = {
  CREATE_LIMIT: ["POST", "/games", { length: 0 }],
  GUESS_LIMIT: ["POST", "/games/unknown/guesses", { letter: "e" }],
  SEARCH_LIMIT: ["POST", "/games/unknown/hints", {}],
  UPLOAD_LIMIT: ["POST", "/lists?colour=red", "cat"],
};

function withFewAllowed(options) {
  const limits = Object.entries(CONFIGURED).map(([name, { period }]) => [
    name,
    { simple: { limit: FEW, period } },
  ]);
  return { ...options, ratelimits: Object.fromEntries(limits) };
}

/** Runs `act` again, with a new number, if it straddled two of the local limiter's windows. */
async function inOneWindow(act) {
  const window = () => Math.floor(Date.now() / 10_000);
  for (let attempt = 1; ; attempt++) {
    const began = window();
    const result = await act(attempt);
    if (window() === began) return result;
  }
}

describe("over a limit", () => {
  const server = useServer({ vars: { RATE_LIMITS: "on" }, adjust: withFewAllowed });
  let addresses = 0;
  const newAddress = () => `192.0.2.${++addresses}`;
  const send = (name, address) => server.call(...REQUESTS[name], { "CF-Connecting-IP": address });

  async function useUp(name, address) {
    const statuses = [];
    for (let sent = 0; sent < FEW; sent++) statuses.push((await send(name, address)).status);
    return statuses;
  }

  // Room codes are counted on top of a route's own limit, and the rooms' tests hold them to it.
  test.each(Object.keys(CONFIGURED).filter((name) => name !== "CODE_LIMIT"))(
    "%s answers 429, for that limit and address alone",
    async (name) => {
      const { allowed, refusal, others } = await inOneWindow(async () => {
        const address = newAddress();
        const allowed = await useUp(name, address);
        const refusal = await send(name, address);
        const otherNames = Object.keys(REQUESTS).filter((other) => other !== name);
        const others = await Promise.all([
          send(name, newAddress()),
          ...otherNames.map((other) => send(other, address)),
        ]);
        return { allowed, refusal, others };
      });
      expect([...allowed, ...others.map(({ status }) => status)]).not.toContain(429);
      expect(refusal.body).toMatchObject({ status: 429, code: "rate_limited" });
      expect(refusal.headers.get("Retry-After")).toBe(String(CONFIGURED[name].period));
      expect(refusal.headers.get("Access-Control-Expose-Headers")).toContain("Retry-After");
    },
  );

  test("every route is limited, by the limit that it declares", async () => {
    for (const { method, path, limit } of Object.values(ROUTES_BY_TAG).flat()) {
      const { status } = await inOneWindow(async () => {
        const address = newAddress();
        await useUp(`${limit.toUpperCase()}_LIMIT`, address);
        return server.call(method, path.replace(/\{\w+\}/, "x"), undefined, { "CF-Connecting-IP": address });
      });
      expect(status, `${method} ${path}`).toBe(429);
    }
  });

  test("an IPv6 subscriber's whole /64 is one address", async () => {
    const statuses = await inOneWindow(async (attempt) => {
      await useUp("GUESS_LIMIT", `2001:db8:${attempt}::1`);
      const same = await send("GUESS_LIMIT", `2001:db8:${attempt}:0:a:b:c:d`);
      const next = await send("GUESS_LIMIT", `2001:db8:${attempt}:1::1`);
      return [same.status, next.status];
    });
    expect(statuses).toEqual([429, 404]);
  });
});

test.each([
  ["RATE_LIMITS:off lifts every limit", { vars: { RATE_LIMITS: "off" }, adjust: withFewAllowed }],
  [
    "a broken limiter does not close the site",
    {
      vars: { RATE_LIMITS: "on" },
      adjust: (options) => capturedOutput().adjust({ ...options, ratelimits: {} }),
    },
  ],
])("%s", async (_, settings) => {
  const server = await startServer(settings);
  onTestFinished(server.stop);
  for (const request of Object.values(REQUESTS)) {
    for (let sent = 0; sent < 3 * FEW; sent++)
      expect((await server.call(...request)).status).toBeOneOf([404, 422]);
  }
});

describe("a class of 35 behind one address", () => {
  const CLASS = 35;
  /** What one hurried child can do in a second: a game every 5 s, 5 keys, a hint, a list every 20 s, a new code every 30, which counts as ten. */
  const PER_SECOND = {
    CREATE_LIMIT: 1 / 5,
    GUESS_LIMIT: 5,
    SEARCH_LIMIT: 1,
    UPLOAD_LIMIT: 1 / 20,
    CODE_LIMIT: 10 / 30,
  };
  const server = useServer({ vars: { RATE_LIMITS: "on" } });

  // A slow machine would spread real play over several windows and pass whatever the limits were.
  test.each(Object.entries(CONFIGURED))("fits under %s at full speed", (name, { limit, period }) => {
    expect(CLASS * PER_SECOND[name] * period).toBeLessThan(limit);
  });

  test("uploads, joins a lesson, plays, takes hints and reviews with no pause, and meets no limit", async () => {
    const { api } = server;
    const words = ["because", "believe", "between", "balance", "brought", "biscuit"];
    const challenge = await api.createChallenge({ words, lives: null });
    const endings = await Promise.all(
      Array.from({ length: CLASS }, async () => {
        const list = await api.uploadList(words.join("\n"));
        const ended = [];
        const player = await api.createPlayer(challenge.id);
        for (const start of [
          () => api.nextGame(player.id),
          () => api.createGame({ list: list.id, lives: null }),
        ]) {
          let game = await start();
          await api.hint(game.id);
          for (const letter of "etaoinsrhlcubgvw") {
            if (game.status === "playing") game = await api.guess(game.id, { letter });
          }
          await api.review(game.id);
          await api.player(player.id);
          ended.push(game.status);
        }
        return ended;
      }),
    );
    expect(endings.flat()).toEqual(Array(2 * CLASS).fill("won"));
    const { players } = await api.results(challenge.id, challenge.deleteToken);
    expect(players.map(({ played }) => played)).toEqual(Array(CLASS).fill(1));
  });
});
