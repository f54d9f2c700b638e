import { setTimeout as sleep } from "node:timers/promises";
import { classOf } from "../../protocol/class-ids.ts";
import { MAX_CLASS_LESSONS } from "../../protocol/limits.ts";
import { idInClass, randomId } from "../../worker/platform/ids.ts";
import { probeOf, withoutEviction, withProbe } from "../support/probe.ts";
import { startServer } from "../support/server.ts";
import { playLesson } from "./lesson-pupil.ts";
import { GAME_DAYS, METERS, STORAGE } from "./production-prices.ts";
import { median } from "./report.ts";

const CLASS = 35;
const WORDS = "because friend people habitat enough island answer believe separate February library rhythm";
const ENTRIES = WORDS.split(" ").map((word) => ({ word, clue: `What a pupil is told of ${word}` }));
const MISSES = "qz";
const GUESS_PAUSE_MS = 200;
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

/** A lesson with no class. It gives its object, a pupil's requests and the owner's poll. */
async function plainLesson(api, loadPage) {
  const lesson = await api.createChallenge({ entries: ENTRIES });
  return {
    object: ["CHALLENGES", lesson.id],
    async play() {
      await loadPage(lesson.url);
      await playLesson(api, lesson, lettersFor);
    },
    poll: () => api.results(lesson.id, lesson.deleteToken),
  };
}

/** A pupil also loads the class's page and its names, and their own list before and after. */
async function lessonInClass(api, loadPage) {
  const made = await api.createClass({ names: Array.from({ length: CLASS }, (_, nth) => `Pupil ${nth}`) });
  const lesson = await api.createLesson(made.id, made.ownerToken, { entries: ENTRIES });
  return {
    object: ["CLASSES", classOf(made.id)],
    async play(nth) {
      await loadPage(made.url);
      const { code } = (await api.classNames(made.id)).pupils[nth];
      await api.pupil(code);
      await loadPage(lesson.url);
      await playLesson({ ...api, createPlayer: (id) => api.enterLesson(code, id) }, lesson, lettersFor);
      await api.pupil(code);
    },
    poll: () => api.classOverview(made.id, made.ownerToken),
  };
}

/** Fills a class with copies of its played lesson, and measures its grid. */
async function measureGrid(server, { object, poll }, rows, count) {
  const probe = probeOf(server);
  const record = JSON.parse(rows.record);
  const [played] = record.lessons;
  const lessons = Array.from({ length: count }, () => ({ ...played, id: idInClass(played.id, randomId()) }));
  const marks = Object.entries(rows).filter(([key]) => key.includes(played.id) && !key.includes("/games/"));
  const copies = lessons.flatMap(({ id }) => marks.map(([key, row]) => [key.replace(played.id, id), row]));
  const filled = { ...Object.fromEntries(copies), record: JSON.stringify({ ...record, lessons }) };
  await probe.write(...object, { rows: filled });
  async function timed() {
    const began = performance.now();
    await poll();
    return performance.now() - began;
  }
  const [waking, awake] = [[], []];
  for (let round = 0; round < 11; round++) {
    await probe.evict(...object);
    waking.push(await timed());
    awake.push(await timed());
  }
  return {
    lessons: count,
    "ms on waking": +median(waking).toFixed(1),
    "ms awake": +median(awake).toFixed(1),
    "rows read on waking": (await probe.read(...object)).rowsRead,
    bytes: JSON.stringify(await poll()).length,
  };
}

/** What one lesson uses of each of the Free plan's meters. */
async function measureMeters(server, make) {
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
  // With no pause, a quick machine plays the whole lesson inside one period of the rate limit.
  const { guess } = api;
  api.guess = (...values) => sleep(GUESS_PAUSE_MS).then(() => guess(...values));
  await probe.takeCalls();
  const lesson = await make(api, async (url) => (await counted(fetch)(url)).text());
  await Promise.all(Array.from({ length: CLASS }, (_, nth) => lesson.play(nth)));
  for (let poll = 0; poll < POLLS; poll++) await lesson.poll();
  const calls = (await probe.takeCalls()).length;
  const { rows, rowsWritten, rowsRead, bytes } = await probe.read(...lesson.object);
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
  return { lesson, rows, meters };
}

async function onServer(measure) {
  const server = await startServer({
    vars: { RATE_LIMITS: "on" },
    adjust: (options) => withoutEviction(withProbe(options)),
  });
  return measure(server).finally(server.stop);
}

/** The meters of a lesson with no class, and what its results cost. */
export const measureLessons = () =>
  onServer(async (server) => {
    const { rows, meters } = await measureMeters(server, plainLesson);
    const [[, player]] = JSON.parse(rows["players/"]).items;
    const results = [];
    for (const count of [CLASS, 10 * CLASS, 1000]) results.push(await measurePoll(server, player, count));
    return { meters, results };
  });

/** The meters of a class's lesson, and what the class's grid costs. */
export const measureClass = () =>
  onServer(async (server) => {
    const { lesson, rows, meters } = await measureMeters(server, lessonInClass);
    const grids = [];
    for (const count of [2, 20, MAX_CLASS_LESSONS])
      grids.push(await measureGrid(server, lesson, rows, count));
    return { meters, grids };
  });
