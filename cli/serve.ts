import { once } from "node:events";
import { accessSync, constants, mkdirSync } from "node:fs";
import { createServer } from "node:net";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { Miniflare } from "miniflare";
import { distFolder } from "../package/dist.ts";
import type { ServeFlags } from "./flags.ts";
import { printable } from "./printable.ts";
import { runtimeOptions } from "./runtime.ts";
import { reasonOf } from "./system-errors.ts";

/** Where this system keeps a user's application data. */
function userDataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (XDG_DATA_HOME) return XDG_DATA_HOME;
  if (process.platform === "win32") return LOCALAPPDATA || join(homedir(), "AppData", "Local");
  return join(homedir(), process.platform === "darwin" ? "Library/Application Support" : ".local/share");
}

function prepareFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw new Error(`Cannot keep data in ${folder}: ${reasonOf(error)}. Choose a folder with --data.`);
  }
}

/** Tried first, because the runtime reports a port that it cannot have with a stack trace. */
async function checkPort(port: number, host?: string): Promise<void> {
  const probe = createServer().listen(port, host);
  try {
    await once(probe, "listening");
  } catch (error) {
    throw new Error(`Cannot listen on port ${port}: ${reasonOf(error)}. Choose another with --port.`);
  }
  await once(probe.close(), "close");
}

/** Runs the built product on workerd until a signal stops it. */
export async function serve({ port, data: chosen }: ServeFlags): Promise<void> {
  const data = resolve(chosen ?? join(userDataFolder(), "cheating-hangman"));
  // Only this computer can connect, and its bots should run at full speed.
  const options = runtimeOptions({ dist: distFolder(), port, data, vars: { RATE_LIMITS: "off" } });
  await checkPort(port, options.host);
  prepareFolder(data);

  const runtime = new Miniflare(options);
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    // Ahead of Miniflare's own listener, which exits as a failure. It still ends workerd on any exit.
    process.prependListener(signal as NodeJS.Signals, () => process.exit(0));
  }
  const { origin } = await runtime.ready.catch(async (error: Error) => {
    await runtime.dispose().catch(() => {});
    throw new Error(`The runtime did not start: ${error.message.replace(/\s+/g, " ")}`);
  });
  console.log(`Cheating Hangman is at ${origin}`);
  console.log(`Its API is described at ${origin}/docs`);
  console.log(`Games and lists are kept in ${printable(data)}`);
  console.log("Ctrl-C stops it.");
}
