import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { connectToRoom } from "../../../protocol/room-connection.ts";
import { run } from "../../package/cli/run.ts";
import { inPhase, openRoom } from "../../support/room.ts";
import { useServer } from "../../support/server.ts";

const server = useServer();

test("the example joins from a script, and plays both styles", async () => {
  const { code, owner } = await openRoom(server, { play: { answer: "tea", words: ["tea"], rounds: null } });
  const tsx = [process.execPath, resolve("node_modules/tsx/dist/cli.mjs")];
  const ran = run([...tsx, "examples/room.ts", code.toLowerCase(), server.url]);
  await owner.until(({ members }) => members[0]?.connected);
  owner.send("start");
  await owner.until(inPhase("between"));
  owner.send("set", { style: "race" });
  owner.send("next");
  await owner.until(({ phase, round }) => round === 2 && phase === "between");
  owner.send("end");
  expect(await ran).toMatchObject({ status: 0, stdout: "The robot scored 130.\n", stderr: "" });
});

test("the manual's program runs", async () => {
  const [, code] = /```js\n(.*?)```/s.exec(readFileSync("docs/rooms.md", "utf8"));
  const program = code.replace("http://localhost:8787", server.url);
  const { stdout, stderr } = await run([process.execPath, "--input-type=module", "--eval", program]);
  expect(stdout + stderr).toMatch(/^Room \w{6} is playing [a-z_]+\n$/);
});

test.each([
  ["wrong_token", async () => (await server.api.createRoom()).code],
  ["room_not_found", async () => "CCCCCC"],
])("the client gives up for good on %s", async (expected, codeOf) => {
  const code = await codeOf();
  const statuses = [];
  const error = await new Promise((onError) => {
    connectToRoom(server.api, code, "x", {
      WebSocket,
      onState() {},
      onError,
      onStatus: (status) => statuses.push(status),
    });
  });
  expect([error.code, statuses]).toEqual([expected, ["closed"]]);
});
