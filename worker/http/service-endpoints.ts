import { ok } from "../../engine/result.ts";
import type { Solution } from "../../engine/rules/types.ts";
import { version } from "../../package.json";
import * as routes from "../../protocol/routes/service-routes.ts";
import { callSolver } from "../games/call-solver.ts";
import { fetchAsset } from "../platform/assets.ts";
import { type Endpoint, endpoint } from "../platform/endpoint.ts";
import { JSON_TYPE, respond } from "../platform/respond.ts";

export const serviceEndpoints: Endpoint[] = [
  endpoint(routes.getHealth, async ({ env, request }) => {
    const solved = await callSolver<Solution>(env, request, (solver) => solver.health());
    if (!solved.ok || solved.value.possible === 0) throw new Error("The default list did not load");
    return ok({ status: "ok" as const, version });
  }),

  // Made by the build: generating it here would not fit in a request's CPU time.
  endpoint(routes.getOpenApi, async ({ env }) => {
    const { body } = await fetchAsset(env, "/api/openapi.json");
    return respond(200, body, { "Content-Type": JSON_TYPE });
  }),
];
