import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, onTestFinished } from "vitest";
import { DIST } from "../../support/server.ts";

export const CLI = [process.execPath, join(DIST, "package/cli.js")];

/** A folder outside the checkout, which lasts for one test file. */
export function useFolder() {
  const folder = mkdtempSync(join(tmpdir(), "hangman test "));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** Starts a program. `ended` gives `{ status, stdout, stderr }`, and `shown` waits for a pattern in its output. */
export function start([program, ...args], { env, cwd } = {}) {
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, NO_COLOR: undefined, FORCE_COLOR: undefined, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  // A program may end before it has read its input.
  child.stdin.on("error", () => {});
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));

  async function shown(pattern) {
    while (!pattern.test(output.stdout)) {
      const more = await Promise.race([once(child.stdout, "data"), ended.then(() => false)]);
      if (!more) throw new Error(`It ended without showing ${pattern}:\n${output.stdout}${output.stderr}`);
    }
    return pattern.exec(output.stdout);
  }
  return { child, ended, shown };
}

/** Runs a program to its end, with `input` piped in. */
export function run(command, { input = "", ...options } = {}) {
  const { child, ended } = start(command, options);
  child.stdin.end(input);
  return ended;
}

export function play(flags, lines = [], env = {}) {
  return run([...CLI, "play", ...flags], { input: lines.map((line) => `${line}\n`).join(""), env });
}

/** Starts `serve` on a free port, until `stop` or the end of the test. */
export async function serve(command, flags, options) {
  const { child, ended, shown } = start([...command, "serve", "--port", "0", ...flags], options);
  const stop = (signal = "SIGINT") => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(() => stop());
  const [, url] = await shown(/is at (\S+)\n[\s\S]*stops it/);
  return { url, stop };
}
