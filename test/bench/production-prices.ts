/** From the pricing pages of Workers, Durable Objects and KV at developers.cloudflare.com. Prices are in US dollars. */
export const METERS = {
  "Worker requests": { freeADay: 100_000, includedAMonth: 10e6, perMillion: 0.3 },
  "Worker CPU ms": { includedAMonth: 30e6, perMillion: 0.02 },
  "Object requests": { freeADay: 100_000, includedAMonth: 1e6, perMillion: 0.15 },
  "Object GB-seconds": { freeADay: 13_000, includedAMonth: 400_000, perMillion: 12.5 },
  "Rows written": { freeADay: 100_000, includedAMonth: 50e6, perMillion: 1 },
  "Rows read": { freeADay: 5e6, includedAMonth: 25e9, perMillion: 0.001 },
  "KV reads": { freeADay: 100_000, includedAMonth: 10e6, perMillion: 0.5 },
};
export const STORAGE = { freeGb: 5, includedGb: 5, perGbMonth: 0.2 };
const SUBSCRIPTION = 5;
export const GAME_DAYS = 90;
export const OBJECT_GB = 0.128;

/** An allowance for the page and one lookup, as for a visitor who plays a single game. */
const PAGE_REQUESTS = 2;
/** The alarm rings twice: once to be put off to 90 days after the last move, and once to delete. */
export const EXPIRY = { calls: 2, rows: 3 };

/** For each meter: a game's use, the games a day that are free, and the price of a million games every month. */
export function priceGames(usage, cpuMsARequest) {
  const requests = usage.apiRequests + PAGE_REQUESTS;
  const perGame = {
    "Worker requests": requests,
    "Worker CPU ms": requests * cpuMsARequest,
    "Object requests": usage.objectCalls + EXPIRY.calls,
    "Object GB-seconds": usage.objectSeconds * OBJECT_GB,
    "Rows written": usage.rowsWritten + EXPIRY.rows,
    // At worst, every call finds the object asleep, and it reads its record.
    "Rows read": usage.objectCalls + EXPIRY.calls,
    // At worst, every call finds an isolate that has not loaded its words.
    "KV reads": usage.objectCalls,
  };
  const rows = Object.entries(METERS).map(([meter, { freeADay, includedAMonth, perMillion }]) => ({
    meter,
    use: perGame[meter],
    freeGames: freeADay && freeADay / perGame[meter],
    dollars: Math.max(0, perGame[meter] - includedAMonth / 1e6) * perMillion,
  }));
  const gb = usage.bytes / 1e9;
  rows.push({
    meter: `Stored KB, for ${GAME_DAYS} days`,
    use: usage.bytes / 1000,
    freeGames: STORAGE.freeGb / gb / GAME_DAYS,
    dollars: Math.max(0, gb * 1e6 * (GAME_DAYS / 30) - STORAGE.includedGb) * STORAGE.perGbMonth,
  });
  const freeGames = Math.min(...rows.map((row) => row.freeGames ?? Infinity));
  const dollars = rows.reduce((sum, row) => sum + row.dollars, SUBSCRIPTION);
  return [...rows, { meter: "In all, with the subscription", freeGames, dollars }];
}
