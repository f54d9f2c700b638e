import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Miniflare } from "miniflare";
import { runtimeOptions } from "../../package/cli/runtime.ts";
import { withProcess } from "../support/runtime-process.ts";
import { DIST, startServer } from "../support/server.ts";

/** The CPU time of a process's main thread, which is the one that runs JavaScript. Only Linux tells it this finely. */
const cpuMsOf = (pid) => Number(readFileSync(`/proc/${pid}/schedstat`, "utf8").split(" ")[0]) / 1e6;

/** The objects and the deploy's files, each in a process other than the Worker's. */
export async function startBackend() {
  const registry = mkdtempSync(join(tmpdir(), "hangman-registry-"));
  const objects = await startServer({
    adjust: (options) => ({ ...options, unsafeDevRegistryPath: registry }),
  });
  const files = createServer(({ url }, response) => response.end(readFileSync(join(DIST, "public", url))));
  files.keepAliveTimeout = 0;
  await once(files.listen(0, "127.0.0.1"), "listening");
  async function stop() {
    await objects.stop();
    files.close();
    rmSync(registry, { recursive: true, force: true });
  }
  return { api: objects.api, registry, filesAddress: `127.0.0.1:${files.address().port}`, stop };
}

/** A process with nothing in it but copies of the Worker, each in a new isolate and at a URL of its own. */
export function startWorkers({ registry, filesAddress }, copies) {
  const { assets: _assets, kvNamespaces: _kv, host, port, cf, ...worker } = runtimeOptions({ dist: DIST });
  const remote = ([binding, object]) => [binding, { ...object, scriptName: worker.name }];
  const workers = Array.from({ length: copies }, (_, copy) => ({
    ...worker,
    name: `copy-${copy}`,
    durableObjects: Object.fromEntries(Object.entries(worker.durableObjects).map(remote)),
    serviceBindings: { ASSETS: { external: { address: filesAddress, http: {} } } },
    unsafeDirectSockets: [{ host }],
  }));
  return withProcess(async () => {
    const miniflare = new Miniflare({ host, port, cf, unsafeDevRegistryPath: registry, workers });
    const urls = await Promise.all(workers.map(({ name }) => miniflare.unsafeGetDirectURL(name)));
    return { urls, stop: () => miniflare.dispose() };
  }).then((started) => ({ ...started, cpuMs: () => cpuMsOf(started.child.pid) }));
}
