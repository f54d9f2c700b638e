import { probeOf, withoutEviction, withProbe } from "../support/probe.ts";
import { startServer } from "../support/server.ts";
import { EXPIRY, GAME_DAYS, METERS, STORAGE } from "./production-prices.ts";
import { median } from "./report.ts";

const CLASS = 35;
const WORDS = "because friend people habitat enough island answer believe separate February library rhythm";
const ENTRIES = WORDS.split(" ").map((word) => ({ word, clue: `What a pupil is told of ${word}` }));
const MISSES = "qz";
/** An allowance for an owner's page that asks for the results every 10 seconds of a half-hour lesson. */
const POLLS = 180;
/** The page and the challenge, for each pupil. */
const OPENING_REQUESTS = 2;

/** A pupil who misses twice in each word, and whose page asks for the review and the player after each. */
async function playLesson(api, challenge) {
  const player = await api.createPlayer(challenge.id, { name: "A pupil" });
  const games = [];
  let requests = 1;
  for (const _ of ENTRIES) {
    const { id, clue } = await api.nextGame(player.id);
    const letters = new Set(MISSES + clue.split(" ").at(-1).toLowerCase());
    for (const letter of letters) await api.guess(id, { letter });
    await Promise.all([api.review(id), api.player(player.id)]);
    requests += letters.size + 3;
    games.push(id);
  }
  return { games, requests };
}

/** Fills a challenge with copies of a real player's row, and times its results. */
async function timeResults(server, row) {
  const challenges = [];
  for (const count of [CLASS, 10 * CLASS]) {
    const challenge = await server.api.createChallenge({ entries: ENTRIES });
    const rows = Object.fromEntries(Array.from({ length: count }, (_, nth) => [`player/${nth}`, row]));
    await probeOf(server).write("CHALLENGES", challenge.id, { rows });
    challenges.push({ ...challenge, count, times: [] });
  }
  for (let round = 0; round < 41; round++) {
    for (const each of challenges) {
      const began = performance.now();
      const headers = { Authorization: `Bearer ${each.deleteToken}` };
      each.bytes = (
        await server.call("GET", `/challenges/${each.id}/results`, undefined, headers)
      ).text.length;
      each.times.push(performance.now() - began);
    }
  }
  return challenges.map(({ count, times, bytes }) => ({
    players: count,
    ms: +median(times).toFixed(1),
    bytes,
  }));
}

/** What a class's lesson uses of each of the Free plan's meters, and what its results cost. */
export async function measureLessons() {
  const server = await startServer({
    vars: { RATE_LIMITS: "on" },
    adjust: (options) => withoutEviction(withProbe(options)),
  });
  const probe = probeOf(server);
  try {
    const challenge = await server.api.createChallenge({ entries: ENTRIES });
    const pupils = await Promise.all(Array.from({ length: CLASS }, () => playLesson(server.api, challenge)));
    const calls = (await probe.takeCalls()).length;
    const games = pupils.flatMap((pupil) => pupil.games);
    const own = await probe.read("CHALLENGES", challenge.id);
    const objects = [own];
    for (const id of games) objects.push(await probe.read("GAMES", id));
    const sum = (items, field) => items.reduce((total, item) => total + item[field], 0);
    const others = POLLS + CLASS * OPENING_REQUESTS;
    const uses = {
      "Worker requests": sum(pupils, "requests") + others,
      "Object requests": calls + others + games.length * EXPIRY.calls,
      "Rows written": sum(objects, "rowsWritten") + games.length * EXPIRY.rows + 2 * CLASS,
    };
    const meters = Object.entries(uses).map(([meter, use]) => ({
      meter,
      use,
      "free lessons a day": Math.floor(METERS[meter].freeADay / use),
    }));
    const bytes = sum(objects, "bytes");
    meters.push({
      meter: `Stored KB, for ${GAME_DAYS} days`,
      use: Math.round(bytes / 1000),
      "free lessons a day": Math.floor((STORAGE.freeGb * 1e9) / bytes / GAME_DAYS),
    });
    const row = Object.entries(own.rows).find(([key]) => key.startsWith("player/"))[1];
    return { meters, results: await timeResults(server, row) };
  } finally {
    await server.stop();
  }
}
