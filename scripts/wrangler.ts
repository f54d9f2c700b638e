import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";

const WRANGLER = createRequire(import.meta.url).resolve("wrangler/bin/wrangler.js");

const env = {
  // Each of these makes a request at start-up, which stalls or prints a stack trace when offline.
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
  WRANGLER_HIDE_BANNER: "true",
  WRANGLER_SEND_METRICS: "false",
  ...process.env,
};

/** Runs wrangler on this terminal, and gives its exit code. */
export async function runWrangler(args: string[], moreEnv: NodeJS.ProcessEnv = {}): Promise<number> {
  const child = spawn(process.execPath, [WRANGLER, ...args], {
    stdio: "inherit",
    env: { ...env, ...moreEnv },
  });
  for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => child.kill(signal));
  const [code] = await once(child, "exit");
  return code ?? 0;
}

/** What a wrangler command prints, or nothing if it fails. It cannot ask the user anything. */
export function askWrangler(args: string[]): string | undefined {
  const { status, stdout } = spawnSync(process.execPath, [WRANGLER, ...args], { encoding: "utf8", env });
  return status === 0 ? stdout : undefined;
}

/** When npm is signalled, the shell between it and a script dies without passing the signal on. */
export function endWithParent(): void {
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && process.kill(process.pid), 250).unref();
}
