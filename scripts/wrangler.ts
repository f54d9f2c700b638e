// The build runs here rather than as wrangler's custom build, which runs twice and restarts a new server.
import "./build.ts";
import { spawn } from "node:child_process";
import { createRequire } from "node:module";

const wrangler = createRequire(import.meta.url).resolve("wrangler/bin/wrangler.js");

const child = spawn(process.execPath, [wrangler, ...process.argv.slice(2)], {
  stdio: "inherit",
  env: {
    // Each of these makes a request at start-up, which stalls or prints a stack trace when offline.
    CLOUDFLARE_CF_FETCH_ENABLED: "false",
    WRANGLER_HIDE_BANNER: "true",
    WRANGLER_SEND_METRICS: "false",
    ...process.env,
  },
});
for (const signal of ["SIGINT", "SIGTERM"] as const) process.on(signal, () => child.kill(signal));
child.on("exit", (code) => process.exit(code ?? 0));

// When npm is signalled, the shell between it and this script dies without passing the signal on.
const parent = process.ppid;
setInterval(() => process.ppid !== parent && child.kill(), 250).unref();
