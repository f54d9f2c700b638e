/**
 * Measures uploads inside workerd: peak memory at the limits, and how time grows. workerd reports no peak for
 * an isolate, so this takes the growth of a fresh process's peak resident memory, which Linux keeps. That
 * also counts uncollected garbage, SQLite and Miniflare's own workers, so it is an upper bound.
 * An argument picks the files whose name holds it.
 */
import { readFileSync } from "node:fs";
import { bytesOf, manyWords } from "../engine/reader/read.ts";
import { startServer } from "../support/server.ts";
import { FILES_AT_THE_LIMITS } from "./upload-files.ts";

const ISOLATE_MB = 128;

function peakMegabytes() {
  const children = readFileSync(`/proc/self/task/${process.pid}/children`, "utf8").trim().split(" ");
  const statuses = children.map((pid) => readFileSync(`/proc/${pid}/status`, "utf8"));
  const status = statuses.findLast((text) => /^Name:\s+workerd/.test(text) && text.includes("VmHWM"));
  return Number(/VmHWM:\s+(\d+)/.exec(status)[1]) / 1024;
}

async function measure(file) {
  const { url, stop } = await startServer();
  try {
    const send = async (body) => (await fetch(`${url}/api/v1/lists`, { method: "POST", body })).json();
    await send("cat\ndog");
    const [before, began] = [peakMegabytes(), performance.now()];
    const { count, code } = await send(file);
    return {
      ms: Math.round(performance.now() - began),
      peakMB: Math.round(peakMegabytes() - before),
      result: count ?? code,
    };
  } finally {
    await stop();
  }
}

const limits = {};
for (const [name, make] of Object.entries(FILES_AT_THE_LIMITS)) {
  if (name.includes(process.argv[2] ?? "")) limits[name] = await measure(bytesOf(make()));
}
console.table(limits);

const growth = [];
for (const words of [50_000, 100_000, 200_000, 500_000]) {
  const file = bytesOf(manyWords(words).join("\n"));
  const runs = [await measure(file), await measure(file), await measure(file)];
  const ms = Math.min(...runs.map((run) => run.ms));
  growth.push({ words, "ms, best of 3": ms, "µs a word": Number(((ms * 1000) / words).toFixed(1)) });
}
console.table(growth);

if (Object.values(limits).some((row) => row.peakMB > ISOLATE_MB)) {
  console.error(`A file took more than an isolate's ${ISOLATE_MB} MB.`);
  process.exitCode = 1;
}
