import { ok } from "../../engine/result.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import * as routes from "../../protocol/routes/challenge-routes.ts";
import { API_ROOT } from "../../protocol/routes/route.ts";
import type { Challenge, ChallengeRequest, DailySummary } from "../../protocol/schemas/challenge-schemas.ts";
import { callChallenge, findChallenge } from "../challenges/call-challenge.ts";
import { DAILY_PREFIX } from "../challenges/daily-dates.ts";
import type { ChallengeView } from "../challenges/open-challenge.ts";
import { randomId } from "../ids.ts";
import { type Endpoint, endpoint } from "./endpoint.ts";

function withUrl(request: Request, result: ApiResult<ChallengeView>): ApiResult<Challenge> {
  return result.ok
    ? ok({ ...result.value, url: new URL(`/c/${result.value.id}`, request.url).href })
    : result;
}

export const challengeEndpoints: Endpoint[] = [
  endpoint(
    routes.createChallenge,
    async ({ env, request, body }) => {
      const [id, deleteToken] = [randomId(), randomId()];
      const made = await callChallenge<ChallengeView>(env, id, (challenge) =>
        challenge.create(id, deleteToken, body),
      );
      const linked = withUrl(request, made);
      return linked.ok ? ok({ ...linked.value, deleteToken }) : linked;
    },
    { location: ({ id }) => `${API_ROOT}/challenges/${id}` },
  ),
  endpoint(routes.getChallenge, async ({ env, request, id }) =>
    withUrl(request, await findChallenge(env, id)),
  ),
  endpoint(routes.getChallengeSource, ({ env, id, token }) =>
    callChallenge<ChallengeRequest>(env, id, (challenge) => challenge.source(id, token)),
  ),
  endpoint(routes.editChallenge, async ({ env, request, id, token, body }) =>
    withUrl(
      request,
      await callChallenge<ChallengeView>(env, id, (challenge) => challenge.edit(id, token, body)),
    ),
  ),
  endpoint(routes.deleteChallenge, ({ env, id, token }) =>
    callChallenge<null>(env, id, (challenge) => challenge.remove(id, token)),
  ),
  endpoint(routes.getDaily, async ({ env, request, id }) =>
    withUrl(request, await findChallenge(env, DAILY_PREFIX + id)),
  ),
  endpoint(routes.getDailySummary, ({ env, id }) =>
    callChallenge<DailySummary>(env, DAILY_PREFIX + id, (daily) => daily.summary()),
  ),
];
