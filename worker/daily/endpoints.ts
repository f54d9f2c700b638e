import * as routes from "../../protocol/routes/challenge-routes.ts";
import type { DailySummary } from "../../protocol/schemas/challenge-schemas.ts";
import { callChallenge, findChallenge } from "../challenges/call-challenge.ts";
import { withUrl } from "../challenges/endpoints.ts";
import { type Endpoint, endpoint } from "../platform/endpoint.ts";
import { DAILY_PREFIX } from "./dates.ts";

export const dailyEndpoints: Endpoint[] = [
  endpoint(routes.getDaily, async ({ env, request, id }) =>
    withUrl(request, await findChallenge(env, DAILY_PREFIX + id)),
  ),
  endpoint(routes.getDailySummary, ({ env, id }) =>
    callChallenge<DailySummary>(env, DAILY_PREFIX + id, (daily) => daily.summary()),
  ),
];
