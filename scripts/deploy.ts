// The build runs here rather than as wrangler's custom build, which `wrangler dev` would run twice.
import "./build.ts";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { parse, stringify } from "smol-toml";
import { askWrangler, endWithParent, runWrangler } from "./wrangler.ts";

/** Beside wrangler.toml, so that the paths in it mean the same. */
const LINKED_CONFIG = "wrangler.linked.toml";

const NO_SUBDOMAIN = `
Your Cloudflare account has no workers.dev subdomain yet (error 10063). To get one:
  1. Open https://dash.cloudflare.com/?to=/:account/workers/onboarding
  2. Choose a subdomain, or take the one that it gives you.
  3. Run "npm run deploy" again.`;

interface Config {
  name: string;
  kv_namespaces: { binding: string; id?: string }[];
}

/**
 * A first deploy creates the KV namespace before it uploads the Worker. If the upload fails, wrangler tries to
 * create the namespace again next time, and Cloudflare refuses with error 10014. So this looks for it by the title
 * that wrangler gives it, and answers the flags that make wrangler use it.
 */
function linkNamespace(args: string[]): string[] {
  const options = { name: { type: "string" } } as const;
  const { values } = parseArgs({ args, options, strict: false });
  const config = parse(readFileSync("wrangler.toml", "utf8")) as unknown as Config;
  const [namespace] = config.kv_namespaces;
  if (namespace.id || ["dry-run", "help", "h", "config", "c", "env", "e"].some((flag) => flag in values))
    return [];

  // If the list cannot be had, as before a login, the deploy itself says why.
  const listed = askWrangler(["kv", "namespace", "list"]) ?? "[]";
  const existing: { id: string; title: string }[] = JSON.parse(listed.slice(listed.search(/^\[/m)));
  const title = `${values.name ?? config.name}-${namespace.binding.toLowerCase()}`;
  namespace.id = existing.find((each) => each.title === title)?.id;
  if (!namespace.id) return [];
  writeFileSync(LINKED_CONFIG, stringify(config));
  process.on("exit", () => rmSync(LINKED_CONFIG, { force: true }));
  return ["--config", LINKED_CONFIG];
}

/** A file in which wrangler records how it ended, since its terminal output cannot be read while it may ask things. */
function newOutputFile(): string {
  const folder = mkdtempSync(join(tmpdir(), "hangman-deploy-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  return join(folder, "output.json");
}

const args = process.argv.slice(2);
endWithParent();
const output = process.env.WRANGLER_OUTPUT_FILE_PATH ?? newOutputFile();
const status = await runWrangler(["deploy", ...linkNamespace(args), ...args], {
  WRANGLER_OUTPUT_FILE_PATH: output,
});
if (status !== 0 && /"code":10063\b/.test(readFileSync(output, { encoding: "utf8", flag: "a+" })))
  console.error(NO_SUBDOMAIN);
process.exit(status);
