/** The product over HTTP, on the real runtime. */
import { mkdtempSync, rmSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startServer } from "../support/server.ts";
import { withBareWorker } from "./bare-worker.ts";
import { median, report } from "./report.ts";

const GAMES_AT_ONCE = 32;
const LETTERS = "etaoinshrdlc";
const ROUNDS = 11;

const BARE_WORKER = `
import { DurableObject } from "cloudflare:workers";
import { Hono } from "hono";
export class Bare extends DurableObject {
  write(body) { this.ctx.storage.kv.put("row", body); return { ok: true }; }
}
export default new Hono().post("/api/v1/games/:id/guesses", async (c) =>
  c.json(await c.env.GAMES.getByName(c.req.param("id")).write(await c.req.json())));
`;

// Lighter than fetch, so that the client's own cost does not flatter the ratio.
const agent = new Agent({ keepAlive: true });

/** Sends a guess, and gives the time that it took. */
function guess(server, id, letter) {
  const started = performance.now();
  return new Promise((resolve, reject) => {
    const sent = request(
      `${server.url}/api/v1/games/${id}/guesses`,
      { method: "POST", agent },
      (response) => {
        if (response.statusCode !== 200) reject(new Error(`A guess answered ${response.statusCode}`));
        response.resume().on("end", () => resolve(performance.now() - started));
      },
    );
    sent.on("error", reject).end(JSON.stringify({ letter }));
  });
}

async function guessesPerSecond(server, ids) {
  const started = performance.now();
  await Promise.all(
    ids.map(async (id) => {
      for (const letter of LETTERS) await guess(server, id, letter);
    }),
  );
  return (1000 * ids.length * LETTERS.length) / (performance.now() - started);
}

async function throughput(folder) {
  const product = await startServer({ data: join(folder, "product") });
  const bare = await startServer({ data: join(folder, "bare"), adjust: withBareWorker(BARE_WORKER) });
  const rates = { product: [], bare: [] };
  for (let round = 0; round < ROUNDS; round++) {
    const games = Array.from({ length: GAMES_AT_ONCE }, () =>
      product.api.createGame({ length: 8, lives: null }),
    );
    const ids = (await Promise.all(games)).map(({ id }) => id);
    // The bare objects are made beforehand too.
    await Promise.all(ids.map((id) => guess(bare, id, "a")));
    rates.product.push(await guessesPerSecond(product, ids));
    rates.bare.push(await guessesPerSecond(bare, ids));
  }
  await Promise.all([product.stop(), bare.stop()]);
  const [ours, theirs] = [median(rates.product), median(rates.bare)];
  const measured = `${ours.toFixed(0)} against ${theirs.toFixed(0)}: ${(ours / theirs).toFixed(2)} times`;
  report(
    `hurtful guesses a second, ${GAMES_AT_ONCE} games at once, against a bare route`,
    measured,
    "0.8 times",
    ours >= 0.8 * theirs,
  );
}

/** After a restart each game's object is new, and no other game has loaded its list and length. */
async function coldGuess(folder) {
  const data = join(folder, "cold");
  const kinds = ["everyday", "full"].flatMap((list) =>
    [5, 6, 7, 8, 9, 10].map((length) => ({ list, length, lives: null })),
  );
  const times = kinds.map(() => ({ cold: [], warm: [] }));
  let server = await startServer({ data });
  for (let round = 0; round < 5; round++) {
    const games = await Promise.all(kinds.map((kind) => server.api.createGame(kind)));
    await server.stop();
    server = await startServer({ data });
    // The code is warmed on another list: this measures an object's cold start, not the runtime's.
    for (let length = 5; length <= 12; length++) {
      const { id } = await server.api.createGame({ list: "easy", length, lives: null });
      for (const letter of LETTERS.slice(0, 4)) await guess(server, id, letter);
    }
    for (const [at, kind] of kinds.entries()) {
      times[at].cold.push(await guess(server, games[at].id, "e"));
      times[at].warm.push(await guess(server, (await server.api.createGame(kind)).id, "e"));
    }
  }
  await server.stop();
  const rows = times.map(({ cold, warm }, at) => ({ ...kinds[at], cold: median(cold), warm: median(warm) }));
  const worst = rows.reduce((most, row) => (row.cold / row.warm > most.cold / most.warm ? row : most));
  const usual = median(rows.map(({ cold, warm }) => cold / warm));
  const measured = `${usual.toFixed(1)} times at the median; at worst ${worst.cold.toFixed(1)} ms against ${worst.warm.toFixed(1)} ms: ${(worst.cold / worst.warm).toFixed(1)} times (${worst.list}, ${worst.length} letters)`;
  report(
    "a first guess on a cold object with no list cached, against a warm one",
    measured,
    "5 times",
    worst.cold <= 5 * worst.warm,
  );
}

export async function http() {
  const folder = mkdtempSync(join(tmpdir(), "hangman-bench-"));
  try {
    await throughput(folder);
    await coldGuess(folder);
  } finally {
    agent.destroy();
    rmSync(folder, { recursive: true });
  }
}
