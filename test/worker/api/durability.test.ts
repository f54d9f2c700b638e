import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { faultyKv } from "../../support/faulty-kv.ts";
import { startServer } from "../../support/server.ts";

let data;
let server;

/** Starts the runtime afresh on the same data, so that nothing is left in memory. */
async function restart(kv) {
  await server?.stop();
  server = await startServer({ data, adjust: kv?.adjust });
  return server.api;
}

beforeEach(() => {
  data = mkdtempSync(join(tmpdir(), "hangman-"));
});

afterEach(async () => {
  await server.stop();
  server = undefined;
  rmSync(data, { recursive: true });
});

test("games survive a restart, and play on as they would have", async () => {
  let api = await restart();
  const list = await api.uploadList("heard\nhears\nheart");
  const kinds = [{ length: 6 }, { list: list.id }, { words: ["deal", "tear"], answer: "monk" }];
  const begin = async (settings) =>
    api.guess((await api.createGame({ ...settings, mode: "evil", seed: 1 })).id, { letter: "e" });
  const finish = async ({ id }) => ({
    ...(await api.guess(id, { letter: "t" })),
    id: "",
    end: (await api.resign(id)).answer,
  });
  const unbroken = await Promise.all(kinds.map(async (settings) => finish(await begin(settings))));
  const begun = await Promise.all(kinds.map(begin));

  api = await restart();
  expect(await Promise.all(begun.map(finish))).toEqual(unbroken);
});

test("guesses that meet while a cold object loads its words are all kept", async () => {
  const { id } = await (await restart()).createGame({ length: 12, lives: null });
  const api = await restart(faultyKv("slow", 200));
  const letters = [..."zqxjkvwfy"];
  await Promise.all([...letters, ...letters].map((letter) => api.guess(id, { letter })));
  const game = await api.game(id);
  expect(game.guessed.toSorted()).toEqual(letters.toSorted());
  expect(game.livesLeft).toBeNull();
  expect(game.turns).toBe(letters.length);
});

test("an empty KV fills itself with only the length played, and then serves it", async () => {
  const kv = faultyKv();
  const { id } = await (await restart(kv)).createGame({ length: 5 });
  const words = await server.miniflare.getKVNamespace("WORDS");
  await expect.poll(async () => (await words.list()).keys, { timeout: 20_000 }).toHaveLength(1);
  const [{ name }] = (await words.list()).keys;
  expect(await words.get(name)).toContain("heart\n");

  kv.operations.length = 0;
  await (await restart(kv)).guess(id, { letter: "e" });
  expect(kv.operations).toEqual([{ operation: "get", key: name, options: { cacheTtl: 3600 } }]);
});

test.each(["stale", "failing", "slow"])(
  "an upload plays at once, and after its deletion, while KV is %s",
  async (state) => {
    const kv = faultyKv(state);
    let api = await restart(kv);
    const list = await api.uploadList("cat\ndog\nhorse");
    expect(kv.operations).toEqual([]);
    const game = await api.createGame({ list: list.id, length: 3, mode: "helpful" });
    await api.deleteList(list.id, list.deleteToken);

    api = await restart(kv);
    expect(await api.guess(game.id, { word: "dog" })).toMatchObject({ status: "won" });
    expect(kv.operations.filter(({ operation }) => operation === "get")).toHaveLength(2);
  },
);
