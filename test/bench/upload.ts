/**
 * Measures the reader inside workerd, in a Durable Object: its peak memory at the limits, and how its time
 * grows. workerd reports no peak for an isolate, so this takes the growth of a fresh process's peak resident
 * memory, which Linux keeps. That counts the request's buffers and uncollected garbage too: an upper bound.
 */
import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { Miniflare } from "miniflare";
import { bytesOf, manyWords } from "../lists/reader/read.ts";
import { FILES_AT_THE_LIMITS } from "./upload-files.ts";

const ISOLATE_MB = 128;
const WORKER = `
  import { readFile } from "./worker/lists/reader/index.ts";
  export class Reader {
    async fetch(request) {
      const result = readFile(new Uint8Array(await request.arrayBuffer()), {});
      if (!result.ok) return new Response(result.code);
      const stored = result.value.shards.map(({ text }) => new TextEncoder().encode(text));
      return new Response(result.value.count + " words in " + stored.length + " shards");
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

async function measure(file) {
  const runtime = new Miniflare({
    cf: false,
    modules: [{ type: "ESModule", path: "index.js", contents: outputFiles[0].text }],
    compatibilityDate: "2026-04-01",
    durableObjects: { READER: "Reader" },
  });
  try {
    const url = await runtime.ready;
    const send = async (body) => (await fetch(url, { method: "POST", body })).text();
    await send("cat\ndog");
    const [before, start] = [peakMegabytes(), performance.now()];
    const result = await send(file);
    return {
      ms: Math.round(performance.now() - start),
      peakMB: Math.round(peakMegabytes() - before),
      result,
    };
  } finally {
    await runtime.dispose();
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

if (Object.values(limits).some(({ peakMB }) => peakMB > ISOLATE_MB)) {
  console.error(`A file took more than an isolate's ${ISOLATE_MB} MB.`);
  process.exitCode = 1;
}
