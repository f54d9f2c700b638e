import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { expect } from "vitest";
import { createClient } from "../../../protocol/client.ts";

/**
 * A data folder as a release's `start` or `serve` left it, and what that server answered. It ran with `GAME_DAYS` at
 * 36,500, so that the games' alarms do not erase them.
 */
export function unpackReleased(server, parent, version = "1.0.0") {
  const folder = mkdtempSync(join(parent, server));
  const files = unzipSync(readFileSync(`test/fixtures/data-folders/${version}-${server}.zip`));
  for (const [path, bytes] of Object.entries(files).filter(([path]) => !path.endsWith("/"))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
  return {
    data: join(folder, "data"),
    expected: JSON.parse(readFileSync(join(folder, "expected.json"), "utf8")),
  };
}

/** Everything reads as it did, games play on, and the owners' tokens still work. */
export async function expectWhole(url, { list, listToken, words, challenge, challengeToken, games }) {
  const api = createClient(url, { retries: 0 });
  expect(await api.list(list.id)).toMatchObject(list);
  expect(await api.words(list.id)).toEqual(words);
  expect(await api.challenge(challenge.id)).toMatchObject({ ...challenge, url: `${url}/c/${challenge.id}` });
  for (const game of games) {
    expect(await api.game(game.id)).toMatchObject(game);
    expect(await api.guess(game.id, { letter: "q" })).toMatchObject({ guessed: ["z", "q"] });
  }
  const { id } = await api.createGame({ challenge: challenge.id });
  expect(words).toContain((await api.resign(id)).answer);
  await api.deleteChallenge(challenge.id, challengeToken);
  await api.deleteList(list.id, listToken);
}
