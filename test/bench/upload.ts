/**
 * Measures uploads inside workerd: peak memory at the limits, and how time grows. workerd reports no peak for
 * an isolate, so this takes the growth of a fresh process's peak resident memory, which Linux keeps. That
 * counts buffers and uncollected garbage too, so it is an upper bound.
 *
 * "reader" is the reader alone in a Durable Object. "upload" is the whole route, and also counts SQLite and
 * Miniflare's own workers, which share the process but not the isolate. An argument picks files by name.
 */
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { Miniflare } from "miniflare";
import { bytesOf, manyWords } from "../lists/reader/read.ts";
import { startServer } from "../support/server.ts";
import { FILES_AT_THE_LIMITS } from "./upload-files.ts";

const ISOLATE_MB = 128;
const WORKER = `
  import { readFile } from "./worker/lists/reader/index.ts";
  export class Reader {
    async fetch(request) {
      const result = readFile(new Uint8Array(await request.arrayBuffer()), {});
      return Response.json({ code: result.code, count: result.value?.count });
    }
  }
  export default { fetch: (request, env) => env.READER.getByName("one").fetch(request) };
`;

const { outputFiles } = await build({
  stdin: { contents: WORKER, resolveDir: process.cwd() },
  bundle: true,
  format: "esm",
  write: false,
});

function peakMegabytes() {
  const children = readFileSync(`/proc/self/task/${process.pid}/children`, "utf8").trim().split(" ");
  const statuses = children.map((pid) => readFileSync(`/proc/${pid}/status`, "utf8"));
  const status = statuses.findLast((text) => /^Name:\s+workerd/.test(text) && text.includes("VmHWM"));
  return Number(/VmHWM:\s+(\d+)/.exec(status)[1]) / 1024;
}

async function startReader() {
  const runtime = new Miniflare({
    cf: false,
    modules: [{ type: "ESModule", path: "index.js", contents: outputFiles[0].text }],
    compatibilityDate: "2026-04-01",
    durableObjects: { READER: "Reader" },
  });
  return { url: (await runtime.ready).origin, stop: () => runtime.dispose() };
}

async function measure(start, file) {
  const { url, stop } = await start();
  try {
    const send = async (body) => (await fetch(`${url}/api/v1/lists`, { method: "POST", body })).json();
    await send("cat\ndog");
    const [before, began] = [peakMegabytes(), performance.now()];
    const { count, code } = await send(file);
    return {
      ms: Math.round(performance.now() - began),
      mb: Math.round(peakMegabytes() - before),
      result: count ?? code,
    };
  } finally {
    await stop();
  }
}

const limits = {};
for (const [name, make] of Object.entries(FILES_AT_THE_LIMITS)) {
  if (!name.includes(process.argv[2] ?? "")) continue;
  const file = bytesOf(make());
  const [reader, upload] = [await measure(startReader, file), await measure(startServer, file)];
  limits[name] = {
    "reader MB": reader.mb,
    "upload MB": upload.mb,
    "upload ms": upload.ms,
    result: upload.result,
  };
}
console.table(limits);

const growth = [];
for (const words of [50_000, 100_000, 200_000, 500_000]) {
  const file = bytesOf(manyWords(words).join("\n"));
  const runs = [
    await measure(startServer, file),
    await measure(startServer, file),
    await measure(startServer, file),
  ];
  const ms = Math.min(...runs.map((run) => run.ms));
  growth.push({ words, "ms, best of 3": ms, "µs a word": Number(((ms * 1000) / words).toFixed(1)) });
}
console.table(growth);

if (Object.values(limits).some((row) => row["reader MB"] > ISOLATE_MB)) {
  console.error(`A file took more than an isolate's ${ISOLATE_MB} MB.`);
  process.exitCode = 1;
}
