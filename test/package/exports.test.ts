import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import * as client from "../../package/client.ts";
import * as whole from "../../package/index.ts";
import * as room from "../../package/room.ts";
import { exports } from "../../package.json";
import { DIST } from "../support/server.ts";

const sorted = (names) => names.split(" ").sort();
const keysOf = (object) => Object.keys(object).sort();

function typesIn(path) {
  const lists = readFileSync(path, "utf8").match(/export type \{[^}]*\}|\btype \w+/g);
  return lists.flatMap((list) => list.match(/[A-Z]\w+/g)).sort();
}

// A later release may add to these lists, and must never take from them.
test("the entry points and their values", () => {
  expect(keysOf(exports)).toEqual(sorted(". ./client ./room ./package.json"));
  expect(keysOf(client)).toEqual(sorted("ApiError createClient"));
  expect(keysOf(room)).toEqual(["connectToRoom"]);
  expect(keysOf(whole)).toEqual(sorted("ApiError connectToRoom createClient createEngine"));
});

test("their types", () => {
  expect(typesIn("package/client.ts")).toEqual(
    sorted(
      "Challenge ChallengeRequest Client ClientOptions Game GameRequest GuessRequest GuessResult Hint List Mode " +
        "Par Problem Review Solution SolveRequest Xray DailySummary Doubt ListPreview Player Results Standings " +
        "Check CheckRequest Room RoomRequest",
    ),
  );
  expect(typesIn("package/room.ts")).toEqual(
    sorted("RoomCommand RoomConnection RoomError RoomOptions RoomState"),
  );
  expect(typesIn("package/index.ts")).toEqual(
    sorted("Engine EngineOptions GameView LocalGame LocalSettings"),
  );
});

test("the members of what they make", () => {
  const engine = whole.createEngine();
  expect(keysOf(engine)).toEqual(sorted("check createGame lengths skipped solve words"));
  expect(keysOf(engine.createGame())).toEqual(sorted("guess hint resign review view xray"));
  expect(keysOf(whole.createClient("http://localhost"))).toEqual(
    sorted(
      "createGame game guess resign hint xray review solve lists list words uploadList deleteList " +
        "createChallenge challenge deleteChallenge daily clue branch previewList challengeSource editChallenge " +
        "createPlayer player nextGame results resultsCsv standings deletePlayer dailySummary " +
        "check createRoom room joinRoom roomSocketUrl",
    ),
  );
});

test("the client's entry bundles for a browser, without the engine", async () => {
  const entryPoints = [join(DIST, "package/client.js")];
  const { outputFiles } = await build({
    entryPoints,
    bundle: true,
    format: "esm",
    minify: true,
    write: false,
  });
  expect(outputFiles[0].text.length).toBeLessThan(5000);
});
