import { once } from "node:events";
import { createServer } from "node:net";
import { resolve } from "node:path";
import { Miniflare } from "miniflare";
import { distFolder } from "../dist.ts";
import { claimFolder, defaultDataFolder } from "./data-folder.ts";
import type { ServeFlags } from "./flags.ts";
import { printable } from "./printable.ts";
import { runtimeOptions } from "./runtime.ts";
import { reasonOf } from "./system-errors.ts";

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
  const data = resolve(chosen ?? defaultDataFolder());
  // Only this computer can connect, and its bots should run at full speed.
  const options = runtimeOptions({ dist: distFolder(), port, data, vars: { RATE_LIMITS: "off" } });
  await checkPort(port, options.host);
  claimFolder(data);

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
