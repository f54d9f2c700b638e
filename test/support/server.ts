import { resolve } from "node:path";
import { Miniflare } from "miniflare";
import { afterAll, beforeAll, test } from "vitest";
import { runtimeOptions } from "../../package/cli/runtime.ts";
import { createClient } from "../../protocol/client.ts";

export const DIST = resolve(import.meta.dirname, "../../dist");

/** Starts the built product on the real runtime. `adjust` may change Miniflare's options first. */
export async function startServer({ data, port, vars, adjust = (options) => options } = {}) {
  const options = runtimeOptions({ dist: DIST, data, port, vars: { RATE_LIMITS: "off", ...vars } });
  const miniflare = new Miniflare(adjust(options));
  const url = (await miniflare.ready).origin;

  /** A raw call under /api/v1. An object is sent as JSON; a string or bytes go as they are. */
  async function call(method, path, body, headers) {
    const isRaw = body === undefined || typeof body === "string" || body instanceof Uint8Array;
    const response = await fetch(`${url}/api/v1${path}`, {
      method,
      headers,
      body: isRaw ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = response.headers.get("Content-Type")?.includes("json");
    return {
      status: response.status,
      headers: response.headers,
      text,
      body: isJson ? JSON.parse(text) : text,
    };
  }

  return { url, miniflare, call, api: createClient(url, { retries: 0 }), stop: () => miniflare.dispose() };
}

// biome-ignore lint/correctness/noEmptyPattern: Vitest reads the pattern to learn which fixtures this one needs.
async function sharedServer({}, { onCleanup }) {
  const server = await startServer();
  onCleanup(server.stop);
  return server;
}

// The soak and the benchmarks import this file outside Vitest, where `test.extend` throws.
const sharing = process.env.VITEST && test.extend("sharedServer", { scope: "worker" }, sharedServer);

/**
 * A server for a whole test file. Its fields are there once the tests run. With no settings it is shared with other
 * files. A file that counts what everyone did, such as a daily puzzle's players, passes `{}` to get its own.
 */
export function useServer(settings) {
  const server = {};
  if (settings) {
    beforeAll(async () => void Object.assign(server, await startServer(settings)));
    afterAll(() => server.stop());
  } else {
    sharing.beforeAll(({ sharedServer }) => void Object.assign(server, sharedServer));
  }
  return server;
}
