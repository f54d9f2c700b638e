import { readFileSync } from "node:fs";
import { build } from "esbuild";
import { parse } from "smol-toml";
import type { Files } from "./output.ts";

/** Bundles the Worker for Miniflare, with wrangler.toml as JSON, so that both run one configuration. */
export async function buildWorker(): Promise<Files> {
  const { outputFiles } = await build({
    entryPoints: ["worker/index.ts"],
    bundle: true,
    format: "esm",
    target: "es2024",
    conditions: ["workerd", "worker", "browser"],
    external: ["cloudflare:*"],
    write: false,
  });
  return new Map([
    ["index.js", outputFiles[0].text],
    ["wrangler.json", JSON.stringify(parse(readFileSync("wrangler.toml", "utf8")))],
  ]);
}
