import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

const ROOT = resolve(import.meta.dirname, "../..");

/** Starts what `npm start` runs, which has a proxy in front of the runtime. `output()` is all that it has printed. */
export async function startWranglerDev() {
  const data = mkdtempSync(join(tmpdir(), "hangman-dev-"));
  const flags = ["--ip", "127.0.0.1", "--port", "0", "--inspector-port", "0", "--persist-to", data];
  const command = ["--import", "tsx", "scripts/wrangler.ts", "dev", ...flags, "--var", "RATE_LIMITS:off"];
  const child = spawn(process.execPath, command, { cwd: ROOT, env: { ...process.env, FORCE_COLOR: "0" } });
  const closed = once(child, "close");
  let output = "";
  const url = await new Promise((ready, failed) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on("data", (chunk) => {
        output += chunk;
        const found = /Ready on (http:\S+)\s/.exec(output);
        if (found) ready(found[1]);
      });
    }
    closed.then(() => failed(new Error(`wrangler dev ended:\n${output}`)));
  });
  async function stop() {
    child.kill("SIGTERM");
    await closed;
    rmSync(data, { recursive: true, force: true });
  }
  return { url, output: () => output, stop };
}
