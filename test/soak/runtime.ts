import assert from "node:assert/strict";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { faultyKv } from "../support/faulty-kv.ts";
import { capturedOutput } from "../support/output.ts";
import { probeOf, withProbe } from "../support/probe.ts";
import { withProcess } from "../support/runtime-process.ts";
import { startServer } from "../support/server.ts";

/** One for each life of the runtime. A restart empties the memory, so each is sure to be met. */
const KV_STATES = ["healthy", "stale", "failing", "slow"];
const OBJECT_FAULTS = ["before", "after"].flatMap((when) => [
  { when },
  { when, retryable: true },
  { when, retryable: true, overloaded: true },
]);
const FAULTY_SHARE = 0.04;
const CALLS_PLANNED = 50_000;

/** The product on one data folder, with KV and calls to objects going wrong. `server` is a promise of its current life. */
export function unsteadyRuntime(dice, tally) {
  const data = mkdtempSync(join(tmpdir(), "hangman-soak-"));
  let lives = 0;

  async function start() {
    const kv = faultyKv(KV_STATES[lives++ % KV_STATES.length]);
    const adjust = (options) => capturedOutput().adjust(withProbe(kv.adjust(options)));
    const server = await withProcess(() => startServer({ data, adjust }));
    const faultOrNone = () => (dice.chance(FAULTY_SHARE) ? dice.pick(OBJECT_FAULTS) : null);
    await probeOf(server).setFaults(Array.from({ length: CALLS_PLANNED }, faultOrNone));
    return { ...server, kv };
  }

  async function clearAway({ kv, stop }) {
    tally.add(`operations on a ${kv.state} KV`, kv.operations.length);
    await stop();
  }

  const runtime = {
    server: start(),
    killAndRestart() {
      runtime.server = runtime.server.then(async (server) => {
        const ended = once(server.child, "exit");
        process.kill(server.child.pid, "SIGKILL");
        assert.deepEqual(await ended, [null, "SIGKILL"]);
        tally.add("kills");
        await clearAway(server);
        return start();
      });
    },
    async stop() {
      await clearAway(await runtime.server);
      rmSync(data, { recursive: true, force: true });
    },
  };
  return runtime;
}
