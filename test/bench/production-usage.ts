import { faultyKv } from "../support/faulty-kv.ts";
import { probeOf, withoutEviction, withProbe } from "../support/probe.ts";
import { startServer } from "../support/server.ts";

const GAMES = 30;
const BY_FREQUENCY = "esiarntolcdupmghbyfvkwzxqj";

/** What one default game uses, on average: created, played to its end by letter frequency, and reviewed. */
export async function measureUsage() {
  const kv = faultyKv();
  const server = await startServer({ adjust: (options) => withoutEviction(withProbe(kv.adjust(options))) });
  const { api } = server;
  const probe = probeOf(server);
  const totals = { guesses: 0, apiRequests: 0, objectCalls: 0, objectSeconds: 0, rowsWritten: 0, bytes: 0 };
  try {
    for (let seed = 0; seed < GAMES; seed++) {
      const began = performance.now();
      let game = await api.createGame({ seed });
      while (game.status === "playing") game = await api.guess(game.id, { letter: BY_FREQUENCY[game.turns] });
      await api.review(game.id);
      totals.objectSeconds += (performance.now() - began) / 1000;
      const { rowsWritten, bytes } = await probe.read("GAMES", game.id);
      totals.guesses += game.turns;
      totals.apiRequests += game.turns + 2;
      totals.objectCalls += (await probe.takeCalls()).length;
      totals.rowsWritten += rowsWritten;
      totals.bytes += bytes;
    }
  } finally {
    await server.stop();
  }
  const count = (wanted) => kv.operations.filter(({ operation }) => operation === wanted).length;
  const all = { ...totals, kvReads: count("get"), kvWrites: count("put") };
  return Object.fromEntries(Object.entries(all).map(([name, total]) => [name, total / GAMES]));
}
