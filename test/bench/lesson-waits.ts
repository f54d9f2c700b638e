/** `npm run bench:waits -- OTHER/dist`: how long a class waits for a guess against `ruthless`, in this build and another. */
import { resolve } from "node:path";
import { runtimeOptions } from "../../package/cli/runtime.ts";
import { createClient } from "../../protocol/client.ts";
import { builtInWords } from "../support/engine.ts";
import { DIST, startServer } from "../support/server.ts";
import { playLesson } from "./lesson-pupil.ts";
import { mean, median } from "./report.ts";

const CLASS = 35;
const TURNS_EACH = 3;
const BY_FREQUENCY = "esiarntolcdupmghbyfvkwzxqj";
const entriesOf = (words) => words.map((word) => ({ word }));
const SPELLINGS =
  "because friend people habitat enough island answer believe separate February library rhythm";
const LESSONS = {
  "12 spellings": { entries: entriesOf(SPELLINGS.split(" ")), rounds: 4 },
  "500 words of four letters": { entries: entriesOf(builtInWords("easy", 4).slice(0, 500)), rounds: 2 },
  "the default dictionary": { rounds: 2 },
};

/** Each pupil starts at another letter, and none pauses. */
async function waitsOf({ url }, lesson) {
  // It retries, since a busy runtime closes idle connections just as they are used again.
  const api = createClient(url);
  const challenge = await api.createChallenge({ ...lesson, mode: "ruthless" });
  const lettersOf = (pupil) => () => BY_FREQUENCY.slice(pupil % 8) + BY_FREQUENCY.slice(0, pupil % 8);
  const pupils = await Promise.all(
    Array.from({ length: CLASS }, (_, pupil) => playLesson(api, challenge, lettersOf(pupil))),
  );
  return pupils.flatMap(({ waits }) => waits);
}

const builds = { this: DIST, ...(process.argv[2] && { other: resolve(process.argv[2]) }) };
for (const [name, lesson] of Object.entries(LESSONS)) {
  const waits = { this: [], other: [] };
  // The builds take turns, so that a busy moment slows both alike.
  for (let turn = 0; turn < TURNS_EACH; turn++) {
    for (const [build, dist] of Object.entries(builds)) {
      const server = await startServer({
        adjust: () => runtimeOptions({ dist, vars: { RATE_LIMITS: "off" } }),
      });
      waits[build].push(...(await waitsOf(server, lesson).finally(server.stop)));
    }
  }
  const rows = [];
  for (const build of Object.keys(builds)) {
    const sorted = waits[build].toSorted((a, b) => a - b);
    const [middle, average, slow] = [
      median(sorted),
      mean(sorted),
      sorted[Math.floor(0.95 * sorted.length)],
    ].map(Math.round);
    rows.push({
      lesson: name,
      build,
      guesses: sorted.length,
      "median ms": middle,
      "mean ms": average,
      "95th percentile": slow,
    });
  }
  console.table(rows);
}
