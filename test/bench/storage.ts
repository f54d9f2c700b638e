/** What one address can store in a day on the default settings. Rate limits are raised, so that a day takes minutes. */
import { probeOf, withoutEviction, withProbe } from "../support/probe.ts";
import { randomWords } from "../support/random-words.ts";
import { startServer } from "../support/server.ts";

const ROWS_A_DAY = 100_000;
const LONG = randomWords(5000, 64);
const NEARLY_LARGE = LONG.slice(0, 880);
/** One character past Latin-1 doubles the size of a row. */
const WIDE = LONG.map((word) => `œ${word.slice(1)}`);

function withoutRateLimits(options) {
  const raised = Object.keys(options.ratelimits).map((name) => [
    name,
    { simple: { limit: 1e9, period: 60 } },
  ]);
  return { ...options, ratelimits: Object.fromEntries(raised) };
}

const megabytes = (bytes) => (bytes / 1e6).toFixed(1);

async function budgeted(server, probe) {
  const roads = [
    [
      "uploads of 15,000 long words",
      "LISTS",
      "/lists",
      [...LONG, ...WIDE, ...LONG.map((word) => word.slice(1))].join("\n"),
    ],
    ["games on 5,000 long words", "GAMES", "/games", { words: LONG }],
    ["challenges on 5,000 long words", "CHALLENGES", "/challenges", { words: WIDE }],
    ["games just too small to be large", "GAMES", "/games", { words: NEARLY_LARGE }],
    ["the smallest games", "GAMES", "/games", {}],
    ["challenges just too small to be large", "CHALLENGES", "/challenges", { words: NEARLY_LARGE }],
    ["the smallest challenges", "CHALLENGES", "/challenges", {}],
  ];
  for (const [nth, [name, namespace, path, body]] of roads.entries()) {
    const send = async () =>
      (await server.call("POST", path, body, { "CF-Connecting-IP": `192.0.2.${nth}` })).body;
    let [count, bytes, answer] = [0, 0, await send()];
    for (; answer.id; count++, answer = await send()) bytes += (await probe.read(namespace, answer.id)).bytes;
    console.log(
      `${name}: ${count} take ${megabytes(bytes)} MB, and then ${answer.code} (${answer.values?.budget})`,
    );
  }
}

/** No budget counts these, so only the day's rows bound them. */
async function unbudgeted({ api }, probe) {
  async function perRow(name, namespace, id, act) {
    const before = await probe.read(namespace, id);
    for (let nth = 0; nth < 200; nth++) await act(nth);
    const after = await probe.read(namespace, id);
    const bytes = (after.bytes - before.bytes) / (after.rowsWritten - before.rowsWritten);
    console.log(
      `${name}: ${Math.round(bytes)} bytes a row, so ${megabytes(bytes * ROWS_A_DAY)} MB for all the day's rows`,
    );
  }
  const game = await api.createGame({ words: WIDE.slice(0, 1), lives: null });
  await perRow("wrong words of 64 letters", "GAMES", game.id, (nth) =>
    api.guess(game.id, { word: WIDE[nth + 1] }),
  );
  // Spends the budget for games, so that whatever is stored from here on is outside it.
  while (await api.createGame().catch(() => false));
  const { id } = await api.createChallenge({ words: WIDE.slice(0, 500), title: "œ" });
  await perRow("players who each start a game", "CHALLENGES", id, async () =>
    api.nextGame((await api.createPlayer(id, { name: "œ".repeat(40) })).id),
  );
  let player = await api.createPlayer(id);
  await perRow("players who play until a game is too big to go uncounted", "CHALLENGES", id, async () => {
    const next = await api.nextGame(player.id).catch(() => undefined);
    if (next) await api.resign(next.id);
    else player = await api.createPlayer(id);
  });
}

export async function storage() {
  console.log("\nWhat one address can store in a day");
  for (const [measure, vars, adjust] of [
    [budgeted, { RATE_LIMITS: "on" }, withoutRateLimits],
    [
      unbudgeted,
      { RATE_LIMITS: "on", ADDRESS_MB: "1" },
      (options) => withoutEviction(withoutRateLimits(options)),
    ],
  ]) {
    const server = await startServer({ vars, adjust: (options) => withProbe(adjust(options)) });
    await measure(server, probeOf(server)).finally(server.stop);
  }
}
