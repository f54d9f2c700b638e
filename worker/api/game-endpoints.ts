import { ok } from "../../engine/result.ts";
import type { GameView, GuessOutcome, Review, Xray } from "../../engine/rules/types.ts";
import { drawGame, drawReview, drawXray, tellOutcome } from "../../engine/text/draw.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import * as routes from "../../protocol/routes/game-routes.ts";
import { API_ROOT } from "../../protocol/routes/route.ts";
import type { Game, Hint } from "../../protocol/schemas/game-schemas.ts";
import { callGame } from "../games/call-game.ts";
import { callSolver } from "../games/call-solver.ts";
import { randomId } from "../ids.ts";
import { type Endpoint, endpoint } from "./endpoint.ts";

function withId<View extends GameView>(
  id: string,
  result: ApiResult<View>,
): ApiResult<View & { id: string }> {
  return result.ok ? ok({ id, ...result.value }) : result;
}

const pathOf = ({ id }: Game): string => `${API_ROOT}/games/${id}`;

/** The drawing, and a command to paste for the next guess. */
function gameText(game: Game, request: Request): string {
  if (game.status !== "playing") return drawGame(game);
  const letter = game.alphabet.find((key) => !game.guessed.includes(key));
  const url = new URL(`${pathOf(game)}/guesses`, request.url);
  return `${drawGame(game)}\n\nGame ${game.id}. To guess:\ncurl -H 'Accept: text/plain' -d '{"letter":"${letter}"}' ${url}`;
}

export const gameEndpoints: Endpoint[] = [
  endpoint(
    routes.createGame,
    async ({ env, body }) => {
      const id = randomId();
      return withId(id, await callGame<GameView>(env, id, (game) => game.create(body)));
    },
    { text: gameText, location: pathOf },
  ),
  endpoint(
    routes.getGame,
    async ({ env, id }) => withId(id, await callGame<GameView>(env, id, (game) => game.view())),
    { text: gameText },
  ),
  endpoint(
    routes.guess,
    async ({ env, id, body }) =>
      withId(id, await callGame<GameView & GuessOutcome>(env, id, (game) => game.guess(body))),
    { text: (game, request) => `${tellOutcome(game)}\n\n${gameText(game, request)}` },
  ),
  endpoint(
    routes.resign,
    async ({ env, id }) => withId(id, await callGame<GameView>(env, id, (game) => game.resign())),
    { text: gameText },
  ),
  endpoint(routes.takeHint, ({ env, id }) => callGame<Hint>(env, id, (game) => game.hint()), {
    text: ({ letter }) => `Try ${letter}`,
  }),
  endpoint(routes.getXray, ({ env, id, query }) => callGame<Xray>(env, id, (game) => game.xray(query)), {
    text: (xray) => drawXray(xray),
  }),
  endpoint(routes.getReview, ({ env, id }) => callGame<Review>(env, id, (game) => game.review()), {
    text: drawReview,
  }),
  endpoint(routes.solve, ({ env, body, request }) => callSolver(env, request, body)),
];
