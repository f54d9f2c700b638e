import * as routes from "../../protocol/routes/player-routes.ts";
import { API_ROOT } from "../../protocol/routes/route.ts";
import type { Player, PlayerGame, Standings } from "../../protocol/schemas/player-schemas.ts";
import { gameText } from "../games/endpoints.ts";
import { type Endpoint, endpoint } from "../platform/endpoint.ts";
import { randomId } from "../platform/ids.ts";
import { JSON_TYPE, respond } from "../platform/respond.ts";
import { callChallenge, callPlayer } from "./call-challenge.ts";

const CSV_HEADERS = {
  "Content-Type": "text/csv; charset=utf-8",
  "Content-Disposition": 'attachment; filename="results.csv"',
};

export const playerEndpoints: Endpoint[] = [
  endpoint(
    routes.createPlayer,
    ({ env, id, body }) => {
      const playerId = id + randomId();
      return callChallenge<Player>(env, id, (challenge) => challenge.join(id, playerId, body.name));
    },
    { location: ({ id }) => `${API_ROOT}/players/${id}` },
  ),
  endpoint(routes.getPlayer, ({ env, id }) =>
    callPlayer<Player>(env, id, (challenge) => challenge.player(id)),
  ),
  endpoint(
    routes.nextGame,
    ({ env, id, pay }) => callPlayer<PlayerGame>(env, id, (challenge) => challenge.nextGame(id, pay)),
    { text: gameText },
  ),
  endpoint(routes.getResults, async ({ env, id, token, wants }) => {
    const asCsv = wants("text/csv");
    const text = await callChallenge<string>(env, id, (challenge) => challenge.results(id, token, asCsv));
    return text.ok ? respond(200, text.value, asCsv ? CSV_HEADERS : { "Content-Type": JSON_TYPE }) : text;
  }),
  endpoint(routes.getStandings, ({ env, id }) =>
    callChallenge<Standings>(env, id, (challenge) => challenge.standings(id)),
  ),
  endpoint(routes.deletePlayer, ({ env, id, key, token }) =>
    callChallenge<null>(env, id, (challenge) => challenge.removePlayer(id, token, key)),
  ),
];
