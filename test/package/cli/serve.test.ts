import { mkdtempSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createClient } from "../../../protocol/client.ts";
import { CLI, run, serve, start, useFolder } from "./run.ts";

const folder = useFolder();

test("games and lists outlive a restart, in --data and nowhere else", async () => {
  const cwd = mkdtempSync(join(folder, "cwd"));
  const first = await serve(CLI, ["--data", "kept"], { cwd });
  const api = createClient(first.url);
  const list = await api.uploadList("otter\nheron\n");
  const { id } = await api.createGame({ list: list.id });
  await api.guess(id, { letter: "z" });
  expect(await first.stop("SIGTERM")).toMatchObject({ status: 0, stderr: "" });
  await expect.poll(() => fetch(first.url).catch(() => "closed"), { timeout: 30_000 }).toBe("closed");

  const again = createClient((await serve(CLI, ["--data", "kept"], { cwd })).url);
  expect(await again.guess(id, { letter: "q" })).toMatchObject({ wrong: ["z", "q"] });
  expect(await again.words(list.id)).toEqual(["otter", "heron"]);
  expect(readdirSync(cwd)).toEqual(["kept"]);
});

test("a port in use gets one line", async () => {
  const { port } = new URL((await serve(CLI, ["--data", join(folder, "first")])).url);
  expect(await run([...CLI, "serve", "--port", port, "--data", join(folder, "second")])).toEqual({
    status: 1,
    stdout: "",
    stderr: `cheating-hangman: Cannot listen on port ${port}: address already in use. Choose another with --port.\n`,
  });
});

test("a folder serves one server at a time, and a crashed one's claim lapses", async () => {
  const data = mkdtempSync(join(folder, "shared"));
  const gone = start([process.execPath, "--version"]);
  await gone.ended;
  writeFileSync(join(data, "serve.pid"), String(gone.child.pid));

  const first = await serve(CLI, ["--data", data]);
  const { status, stderr } = await run([...CLI, "serve", "--port", "0", "--data", data]);
  expect([status, stderr]).toEqual([1, expect.stringMatching(/^.* is serving from there.*\n$/)]);
  await first.stop();
  expect(readdirSync(data)).not.toContain("serve.pid");
});
