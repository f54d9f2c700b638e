import { ok, type Result } from "../game/problems.ts";
import { type ChallengeView, callChallenge, findChallenge } from "../storage/challenges.ts";
import { DAILY_PREFIX } from "../storage/daily-dates.ts";
import { randomId } from "../storage/ids.ts";
import { type Endpoint, endpoint } from "./endpoint.ts";
import * as routes from "./routes/challenges.ts";
import { API_ROOT } from "./routes/route.ts";
import type { Challenge } from "./schemas/responses.ts";

function withUrl(request: Request, result: Result<ChallengeView>): Result<Challenge> {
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
  endpoint(routes.deleteChallenge, ({ env, id, token }) =>
    callChallenge<null>(env, id, (challenge) => challenge.remove(id, token)),
  ),
  endpoint(routes.getDaily, async ({ env, request, id }) =>
    withUrl(request, await findChallenge(env, DAILY_PREFIX + id)),
  ),
];
