import { Hono } from "hono";
import { fail, quote } from "../../engine/result.ts";
import { API_ROOT } from "../../protocol/routes/route.ts";
import { discardRest } from "../bounded-read.ts";
import type { Env } from "../env.ts";
import { logError } from "../log.ts";
import { challengeEndpoints } from "./challenge-endpoints.ts";
import { gameEndpoints } from "./game-endpoints.ts";
import { listEndpoints } from "./list-endpoints.ts";
import { problem, respond } from "./respond.ts";
import { serviceEndpoints } from "./service-endpoints.ts";

const RETRY_AFTER_SECONDS = 1;
/** Reading more than this only to keep the connection would cost more CPU than a request has. */
const MOST_DISCARDED_BYTES = 32 * 2 ** 20;

/** Everything under /api. */
export const api = new Hono<{ Bindings: Env }>();

api.use("/api/*", async ({ req: { raw } }, next) => {
  await next();
  const isWorthReading = Number(raw.headers.get("Content-Length")) <= MOST_DISCARDED_BYTES;
  if (raw.body && !raw.bodyUsed && !raw.body.locked && isWorthReading) await discardRest(raw.body);
});

const endpoints = [...gameEndpoints, ...listEndpoints, ...challengeEndpoints, ...serviceEndpoints];

for (const [path, onPath = []] of Object.entries(Object.groupBy(endpoints, ({ route }) => route.path))) {
  const methods = onPath.map(({ route }) => route.method.toUpperCase());
  const allowed = methods.join(", ");
  api.all(API_ROOT + path.replace(/\{(\w+)\}/, ":$1"), async (context) => {
    const { method } = context.req;
    if (method === "OPTIONS") {
      return respond(204, null, {
        "Access-Control-Allow-Methods": allowed,
        "Access-Control-Allow-Headers": context.req.header("Access-Control-Request-Headers") ?? "*",
        "Access-Control-Max-Age": "86400",
      });
    }
    const match = onPath[methods.indexOf(method === "HEAD" ? "GET" : method)];
    if (!match)
      return problem(fail("method_not_allowed", `${path} takes ${allowed}, not ${method}.`), {
        Allow: allowed,
      });
    try {
      return await match.handle(context);
    } catch (error) {
      // The route's pattern, never its URL, which holds a game's id.
      logError("request_failed", error, { method, route: path });
      const detail = "The server could not finish this request. A guess is always safe to send again.";
      return problem(fail("unavailable", detail), { "Retry-After": String(RETRY_AFTER_SECONDS) });
    }
  });
}

api.all("/api/*", ({ req }) =>
  problem(fail("not_found", `There is no route ${quote(req.path)}. The routes are listed at /docs.`)),
);
