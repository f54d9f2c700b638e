import { ok } from "../../engine/result.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import * as routes from "../../protocol/routes/challenge-routes.ts";
import { API_ROOT } from "../../protocol/routes/route.ts";
import type { Challenge, ChallengeRequest } from "../../protocol/schemas/challenge-schemas.ts";
import { type Endpoint, endpoint } from "../platform/endpoint.ts";
import { randomId } from "../platform/ids.ts";
import { callChallenge, findChallenge } from "./call-challenge.ts";
import type { ChallengeView } from "./open-challenge.ts";

export function withUrl(request: Request, result: ApiResult<ChallengeView>): ApiResult<Challenge> {
  return result.ok
    ? ok({ ...result.value, url: new URL(`/c/${result.value.id}`, request.url).href })
    : result;
}

export const challengeEndpoints: Endpoint[] = [
  endpoint(
    routes.createChallenge,
    async ({ env, request, body, pay }) => {
      const [id, deleteToken] = [randomId(), randomId()];
      const made = await callChallenge<ChallengeView>(env, id, (challenge) =>
        challenge.create(id, deleteToken, body, pay),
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
  endpoint(routes.editChallenge, async ({ env, request, id, token, body, pay }) =>
    withUrl(
      request,
      await callChallenge<ChallengeView>(env, id, (challenge) => challenge.edit(id, token, body, pay)),
    ),
  ),
  endpoint(routes.deleteChallenge, ({ env, id, token }) =>
    callChallenge<null>(env, id, (challenge) => challenge.remove(id, token)),
  ),
];
