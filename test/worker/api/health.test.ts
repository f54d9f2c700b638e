import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { version } from "../../../package.json";
import { faultyKv } from "../../support/faulty-kv.ts";
import { capturedOutput } from "../../support/output.ts";
import { probeOf, withProbe } from "../../support/probe.ts";
import { DIST, startServer, useServer } from "../../support/server.ts";

const output = capturedOutput();
const kv = faultyKv("failing");
const server = useServer({ adjust: (options) => output.adjust(withProbe(kv.adjust(options))) });

test("it names the version, writes a row, and stays healthy without KV, as games do", async () => {
  const { status, body, headers } = await server.call("GET", "/health");
  expect([status, body]).toEqual([200, { status: "ok", version }]);
  expect(headers.get("Cache-Control")).toBe("no-store");
  expect(await probeOf(server).takeCalls()).toEqual(["SOLVERS.health"]);
  const { colo } = await server.miniflare.getCf();
  const solvers = await Promise.all(
    [0, 1, 2, 3].map((nth) => probeOf(server).read("SOLVERS", `${colo}/${nth}`)),
  );
  expect(solvers.flatMap(({ rows }) => Object.keys(rows))).toEqual(["checked"]);
});

test("a monitor may use HEAD", async () => {
  const response = await fetch(`${server.url}/api/v1/health`, { method: "HEAD" });
  expect([response.status, await response.text()]).toEqual([200, ""]);
});

test("it answers 503 while objects cannot be reached", async () => {
  await probeOf(server).setFaults([{ when: "before" }]);
  const { status, headers } = await server.call("GET", "/health");
  expect([status, headers.get("Retry-After")]).toEqual([503, "1"]);
  expect((await server.call("GET", "/health")).status).toBe(200);
});

test("it answers 503 when the deploy lacks its word lists", async () => {
  const directory = mkdtempSync(join(tmpdir(), "hangman-assets-"));
  cpSync(join(DIST, "public/api"), join(directory, "api"), { recursive: true });
  const broken = await startServer({
    adjust: (options) => output.adjust({ ...options, assets: { ...options.assets, directory } }),
  });
  onTestFinished(async () => {
    await broken.stop();
    rmSync(directory, { recursive: true });
  });
  expect((await broken.call("GET", "/health")).body).toMatchObject({ status: 503, code: "unavailable" });
});
