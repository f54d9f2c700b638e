import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openApiDocument } from "../../scripts/build/openapi.ts";
import { breaksBetween } from "./compatibility/breaks.ts";

const current = JSON.parse(JSON.stringify(openApiDocument()));

/** What this version takes from the last release's API on purpose. Each needs its step in CHANGELOG.md. */
const DELIBERATE_BREAKS = [];

test("the last release's API is broken only on purpose", () => {
  const released = JSON.parse(readFileSync("test/fixtures/released-openapi.json", "utf8"));
  expect(breaksBetween(released, current)).toEqual(DELIBERATE_BREAKS);
});

describe("the checker", () => {
  function breaksAfter(change) {
    const later = structuredClone(current);
    const { GameRequest, Game, Hint, Par } = later.components.schemas;
    change({ paths: later.paths, GameRequest, settings: GameRequest.properties, Game, Hint, Par });
    return breaksBetween(current, later);
  }
  const set = Object.assign;

  test.each([
    ["POST /solve was removed", ({ paths }) => delete paths["/solve"]],
    ["DELETE /lists/{id} was removed", ({ paths }) => delete paths["/lists/{id}"].delete],
    ["POST /games body.seed was removed", ({ settings }) => delete settings.seed],
    ["POST /games body.start.wrong was removed", ({ settings }) => delete settings.start.properties.wrong],
    ["POST /games body.length has a lower maximum", ({ settings }) => settings.length.maximum--],
    ["POST /games body.length has a higher minimum", ({ settings }) => settings.length.minimum++],
    ["POST /games body.words has a lower maxItems", ({ settings }) => settings.words.maxItems--],
    [
      "POST /games body.words[] has a lower maxLength",
      ({ settings }) => set(settings.words.items, { maxLength: 9 }),
    ],
    ["POST /games body.lang has a new pattern", ({ settings }) => set(settings.lang, { pattern: "^..$" })],
    ["POST /games body.mode lost normal", ({ settings }) => settings.mode.enum.shift()],
    ["POST /games body.lives can no longer be integer", ({ settings }) => settings.lives.anyOf.shift()],
    ["POST /games body.mode became required", ({ GameRequest }) => set(GameRequest, { required: ["mode"] })],
    [
      "POST /games body has a lower size limit",
      ({ paths }) => set(paths["/games"].post.requestBody, { description: "Up to 9 bytes" }),
    ],
    [
      "POST /lists parameters.column was removed",
      ({ paths }) =>
        set(paths["/lists"].post, {
          parameters: paths["/lists"].post.parameters.filter(({ name }) => name !== "column"),
        }),
    ],
    ["POST /games 201 lost its Location", ({ paths }) => delete paths["/games"].post.responses[201].headers],
    [
      "POST /games 201 as text/plain was removed",
      ({ paths }) => delete paths["/games"].post.responses[201].content["text/plain"],
    ],
    ["GET /games/{id} 200.answer was removed", ({ Game }) => delete Game.properties.answer],
    ["GET /games/{id} 200.id became optional", ({ Game }) => Game.required.shift()],
    ["GET /games/{id} 200.par.atMost was removed", ({ Par }) => delete Par.properties.atMost],
    [
      "POST /games/{id}/hints 200.letter may now be null",
      ({ Hint }) => set(Hint.properties.letter, { type: ["string", "null"] }),
    ],
  ])("reports that %s", (sentence, change) => {
    expect(breaksAfter(change)).toContain(sentence);
  });

  test("lets the API grow", () => {
    const breaks = breaksAfter(({ paths, settings, Game }) => {
      paths["/scores"] = paths["/lists"];
      settings.theme = { type: "string" };
      settings.mode.enum.push("sly");
      settings.length.maximum++;
      Game.properties.score = { type: "integer" };
      Game.properties.mode.enum.push("sly");
      Game.required.push("score", "par");
    });
    expect(breaks).toEqual([]);
  });
});
