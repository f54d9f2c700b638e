#!/usr/bin/env node
import { quote } from "../../engine/result.ts";
import packageJson from "../../package.json" with { type: "json" };
import { failure } from "./failure.ts";
import { readPlayFlags, readServeFlags } from "./flags.ts";
import { HELP } from "./help.ts";

async function run([command = "help", ...flags]: string[]): Promise<void> {
  const has = (...names: string[]): boolean => [command, ...flags].some((each) => names.includes(each));
  if (command === "help" || has("--help", "-h")) return console.log(HELP);
  if (has("--version", "-v")) return console.log(packageJson.version);
  // Loaded on demand, so that a game never waits for Miniflare.
  if (command === "play") return (await import("./play/index.ts")).play(readPlayFlags(flags));
  if (command === "serve") return (await import("./serve/index.ts")).serve(readServeFlags(flags));
  throw new Error(`Unknown command ${quote(command)}. Try play, serve or --help.`);
}

// A reader that has seen enough, such as `head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

try {
  await run(process.argv.slice(2));
} catch (error) {
  console.error(failure(error));
  process.exitCode = 1;
}
