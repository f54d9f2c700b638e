import { expect, test } from "vitest";
import cases from "../../fixtures/rule-cases.json";
import { useServer } from "../../support/server.ts";

const server = useServer();

test.each(cases)("$name", async ({ game: settings, steps, end = {} }) => {
  let game = await server.api.createGame(settings);
  for (const [letter, pattern, possible] of steps) {
    game = await server.api.guess(game.id, { letter });
    expect(game).toMatchObject(possible === undefined ? { pattern } : { pattern, possible });
  }
  expect(game).toMatchObject(end);
});
