import { type ChildProcess, spawn } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { writeFileSync } from "node:fs";
import { Miniflare, type MiniflareOptions } from "miniflare";
import { exitWith } from "../failure.ts";
import { locksOf } from "./data-folder.ts";

/** A killed server cannot clean up, so this second process ends workerd and removes the locks when its pipe closes. */
const WATCHDOG = `
  const [pid, ...locks] = process.argv.slice(1);
  process.stdin.resume().on("close", () => {
    try { process.kill(Number(pid), "SIGKILL"); } catch {}
    for (const lock of locks) require("node:fs").rmSync(lock, { force: true });
  });`;

/** Makes sure that workerd ends with this process, and that its folder stays claimed until it has. */
function guard({ pid }: ChildProcess, folder: string): void {
  const locks = locksOf(folder);
  writeFileSync(locks.runtime, `${pid}\n`);
  const watchdog = spawn(process.execPath, ["--eval", WATCHDOG, String(pid), ...Object.values(locks)], {
    stdio: ["pipe", "ignore", "ignore"],
    detached: true,
    windowsHide: true,
  });
  process.on("exit", () => watchdog.kill("SIGKILL"));
}

/** Starts workerd on a claimed folder, and gives its address. From then on, neither process outlives the other. */
export async function startWorkerd(options: MiniflareOptions, folder: string): Promise<URL> {
  let workerd: ChildProcess | undefined;
  // Miniflare keeps its child private, but Node announces every child.
  subscribe("child_process", (message) => {
    const child = (message as { process: ChildProcess }).process;
    child.once("spawn", () => {
      if (child.spawnargs[1] !== "serve") return;
      workerd = child;
      guard(child, folder);
    });
  });
  const runtime = new Miniflare(options);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    // Ahead of Miniflare's own listener, which exits as a failure. It still ends workerd on any exit.
    process.prependListener(signal, () => process.exit(0));
  }
  const url = await runtime.ready.catch((error: Error) =>
    exitWith(new Error(`The runtime did not start: ${error.message.replace(/\s+/g, " ")}`)),
  );
  workerd?.on("exit", (code, signal) => {
    const cause = signal ?? `exit code ${code}`;
    exitWith(new Error(`The runtime, workerd, stopped (${cause}). Games are saved: start the server again.`));
  });
  return url;
}
