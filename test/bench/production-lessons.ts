import { probeOf, withoutEviction, withProbe } from "../support/probe.ts";
import { startServer } from "../support/server.ts";
import { playLesson } from "./lesson-pupil.ts";
import { GAME_DAYS, METERS, STORAGE } from "./production-prices.ts";
import { median } from "./report.ts";

const CLASS = 35;
const WORDS = "because friend people habitat enough island answer believe separate February library rhythm";
const ENTRIES = WORDS.split(" ").map((word) => ({ word, clue: `What a pupil is told of ${word}` }));
const MISSES = "qz";
/** The owner's page at its quickest, every 5 seconds, throughout a half-hour lesson. */
const POLLS = 360;
/** An allowance for a lesson that runs over midnight, and whose games and players expire on different days. */
const EXPIRY_ALARMS = 4;

const lettersFor = ({ clue }) => new Set(MISSES + clue.split(" ").at(-1).toLowerCase());

/** Fills a challenge with copies of a real player, and measures a poll of its results. */
async function measurePoll(server, player, count) {
  const probe = probeOf(server);
  const { id, deleteToken } = await server.api.createChallenge({ entries: ENTRIES });
  const keys = Array.from({ length: count }, () => crypto.randomUUID().replaceAll("-", "").slice(0, 16));
  // In the format of 1.1.0, a row each, which the object packs when it next wakes.
  const rows = Object.fromEntries(
    keys.map((key) => [`player/${key}`, JSON.stringify({ ...player, version: 1, key })]),
  );
  await probe.write("CHALLENGES", id, { rows });
  const poll = () =>
    server.call("GET", `/challenges/${id}/results`, undefined, { Authorization: `Bearer ${deleteToken}` });
  await probe.evict("CHALLENGES", id);
  const times = [];
  for (let round = 0; round < 41; round++) {
    const began = performance.now();
    await poll();
    times.push(performance.now() - began);
  }
  await probe.evict("CHALLENGES", id);
  const bytes = (await poll()).text.length;
  const { rowsRead } = await probe.read("CHALLENGES", id);
  return { players: count, ms: +median(times).toFixed(1), bytes, "rows read on waking": rowsRead };
}

/** What a class's lesson uses of each of the Free plan's meters, and what its results cost. */
export async function measureLessons() {
  const server = await startServer({
    vars: { RATE_LIMITS: "on" },
    adjust: (options) => withoutEviction(withProbe(options)),
  });
  const probe = probeOf(server);
  let requests = 0;
  const counted =
    (send) =>
    (...values) => {
      requests++;
      return send(...values);
    };
  // With no retries, each call of the client is one request.
  const api = Object.fromEntries(Object.entries(server.api).map(([name, send]) => [name, counted(send)]));
  try {
    const challenge = await api.createChallenge({ entries: ENTRIES });
    async function pupil() {
      await (await counted(fetch)(challenge.url)).text();
      await playLesson(api, challenge, lettersFor);
    }
    await Promise.all(Array.from({ length: CLASS }, pupil));
    for (let poll = 0; poll < POLLS; poll++) await api.results(challenge.id, challenge.deleteToken);
    const calls = (await probe.takeCalls()).length;
    const { rows, rowsWritten, rowsRead, bytes } = await probe.read("CHALLENGES", challenge.id);
    // Each alarm may read and write every row, and sets the next.
    const expiryRows = EXPIRY_ALARMS * (Object.keys(rows).length + 1);
    const uses = {
      "Worker requests": requests,
      "Object requests": calls + EXPIRY_ALARMS,
      "Rows written": rowsWritten + expiryRows,
      "Rows read": rowsRead + expiryRows,
    };
    const meters = Object.entries(uses).map(([meter, use]) => ({
      meter,
      use,
      "free lessons a day": Math.floor(METERS[meter].freeADay / use),
    }));
    meters.push({
      meter: `Stored KB, for ${GAME_DAYS} days`,
      use: Math.round(bytes / 1000),
      "free lessons a day": Math.floor((STORAGE.freeGb * 1e9) / bytes / GAME_DAYS),
    });
    const [[, player]] = JSON.parse(rows["players/"]).items;
    const results = [];
    for (const count of [CLASS, 10 * CLASS, 1000]) results.push(await measurePoll(server, player, count));
    return { meters, results };
  } finally {
    await server.stop();
  }
}
