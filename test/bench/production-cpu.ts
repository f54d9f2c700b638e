import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { builtInWords } from "../support/engine.ts";
import { startBackend, startWorkers } from "./production-rig.ts";
import { median } from "./report.ts";

const COLD_RUNS = 3;
const WARM_RUNS = 9;

const get = (path) => ({ path, status: 200 });
const post = (path, body, status = 200) => ({
  path: `/api/v1${path}`,
  status,
  init: { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) },
});

async function heavyRequests(api) {
  const long = await api.createGame({ list: "full", length: 9, mode: "hurtful", lives: null, seed: 1 });
  for (const letter of "eiasnrtolcudpmg") await api.guess(long.id, { letter }).catch(() => {});
  await api.resign(long.id);
  const open = await api.createGame({ list: "full", length: 9, xray: true });
  const played = await api.createGame({ length: 7 });
  const challenge = await api.createChallenge({ answer: "secret" });
  const words = builtInWords("full", 12).slice(0, 5000);
  const longest = words.map((word) => word.padEnd(64, "é"));
  const file = builtInWords("full", 9)
    .join("\n")
    .padEnd(8 * 2 ** 20, "\n");
  const list = await api.uploadList(file);
  return {
    "An unknown route, as the floor": { path: "/api/nothing", status: 404 },
    "The game page": get("/"),
    "A challenge's page": get(`/c/${challenge.id}`),
    "The API's reference": get("/docs"),
    "A new game": post("/games", { length: 7 }, 201),
    "A guess": post(`/games/${played.id}/guesses`, { letter: "e" }),
    "A new game of 5,000 inline words": post("/games", { words }, 201),
    "The same, of 64 letters each": post("/games", { words: longest }, 201),
    "The same, all of them numbers": post("/games", { words: words.map((_, at) => at) }, 422),
    "A review on the full list": get(`/api/v1/games/${long.id}/review`),
    "An x-ray of 10,000 words": get(`/api/v1/games/${open.id}/xray?letter=e&limit=10000`),
    "The full list's words": get("/api/v1/lists/full/words"),
    "An uploaded list's words": get(`/api/v1/lists/${list.id}/words`),
    "An upload of 1 MB": post("/lists", file.slice(0, 2 ** 20), 201),
    "An upload of 8 MB": post("/lists", file, 201),
  };
}

async function cpuOf(workers, url, { path, init, status }) {
  const before = workers.cpuMs();
  const response = await fetch(new URL(path, url), init);
  const { byteLength } = await response.arrayBuffer();
  assert.equal(response.status, status, path);
  // The kernel books a thread's time when it goes to sleep.
  await sleep(10);
  return { ms: workers.cpuMs() - before, byteLength };
}

/** The Worker's CPU time: to start, for the first request that an isolate meets, and for later ones. */
export async function measureCpu() {
  const backend = await startBackend();
  const requests = Object.entries(await heavyRequests(backend.api));
  const alone = await startWorkers(backend, 1);
  const baseMs = alone.cpuMs();
  await alone.stop();
  const workers = await startWorkers(backend, 1 + requests.length * COLD_RUNS);
  const [warm, ...fresh] = workers.urls;
  const startUpMs = (workers.cpuMs() - baseMs) / fresh.length;
  const rows = {};
  try {
    for (const [name, request] of requests) {
      const [warmRuns, coldRuns] = [[], []];
      for (let run = 0; run < WARM_RUNS; run++) warmRuns.push(await cpuOf(workers, warm, request));
      for (let run = 0; run < COLD_RUNS; run++) coldRuns.push(await cpuOf(workers, fresh.pop(), request));
      const msOf = (runs) => Number(median(runs.map(({ ms }) => ms)).toFixed(1));
      const kilobytes = Math.round(((request.init?.body.length ?? 0) + warmRuns[0].byteLength) / 1024);
      rows[name] = { KB: kilobytes, "cold ms": msOf(coldRuns), "warm ms": msOf(warmRuns) };
    }
  } finally {
    await workers.stop();
    await backend.stop();
  }
  return { startUpMs, rows };
}
