// `npm run dev`: wrangler watches the Worker and dist/public, and a second watcher rebuilds dist.
import "./build.ts";
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { exitWith } from "../package/cli/failure.ts";
import { claimFolder } from "../package/cli/serve/data-folder.ts";
import { dataFolderIn } from "./start-flags.ts";
import { endWithParent, runWrangler } from "./wrangler.ts";

const SOURCES = ["site", "engine", "protocol", "worker", "package", "data"];

const args = process.argv.slice(2).flatMap((arg) => (arg === "--lan" ? ["--ip", "0.0.0.0"] : arg));
try {
  claimFolder(dataFolderIn(args), "--persist-to");
} catch (error) {
  exitWith(error);
}

const tsx = createRequire(import.meta.url).resolve("tsx/cli");
const watched = SOURCES.flatMap((folder) => ["--include", `${folder}/**/*`]);
const watcher = spawn(
  process.execPath,
  [tsx, "watch", "--clear-screen=false", ...watched, "scripts/build.ts"],
  {
    stdio: ["ignore", "inherit", "inherit"],
  },
);
process.on("exit", () => watcher.kill());

endWithParent();
process.exit(await runWrangler(["dev", ...args]));
