#!/usr/bin/env node
import { quote } from "../../engine/result.ts";
import packageJson from "../../package.json" with { type: "json" };
import { Fault, failure, failureAsJson } from "./failure.ts";
import { readPlayFlags, readServeFlags } from "./flags.ts";
import { HELP } from "./help.ts";
import { readCheckFlags, readMarkFlags, readScoreFlags } from "./referee-flags.ts";

async function run([command = "help", ...flags]: string[]): Promise<void> {
  const has = (...names: string[]): boolean => [command, ...flags].some((each) => names.includes(each));
  if (command === "help" || has("--help", "-h")) return console.log(HELP);
  if (has("--version", "-v")) return console.log(packageJson.version);
  // Loaded on demand, so that a game never waits for Miniflare.
  if (command === "play") return (await import("./play/index.ts")).play(readPlayFlags(flags));
  if (command === "serve") return (await import("./serve/index.ts")).serve(readServeFlags(flags));
  if (command === "check") return (await import("./check/index.ts")).check(readCheckFlags(flags));
  if (command === "mark") return (await import("./mark/index.ts")).mark(readMarkFlags(flags));
  if (command === "score") return (await import("./score/index.ts")).score(readScoreFlags(flags));
  throw new Error(`Unknown command ${quote(command)}. Try play, serve, mark, check, score or --help.`);
}

// A closed pipe, as after `| head`, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? process.exitCode : 1),
);

const args = process.argv.slice(2);
try {
  await run(args);
} catch (error) {
  // For the referee, 1 says that the program under test is at fault.
  const isReferee = ["mark", "check", "score"].includes(args[0]);
  process.exitCode = isReferee && !(error instanceof Fault) ? 2 : 1;
  if (isReferee && args.includes("--json")) console.log(failureAsJson(error));
  else console.error(failure(error));
}
