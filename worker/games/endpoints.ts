import { ok } from "../../engine/result.ts";
import type { Check, GameView, GuessOutcome, Review, Solution, Xray } from "../../engine/rules/types.ts";
import { drawGame, drawReview, drawXray, tellOutcome } from "../../engine/text/draw.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import * as routes from "../../protocol/routes/game-routes.ts";
import { API_ROOT } from "../../protocol/routes/route.ts";
import type { Game, Hint } from "../../protocol/schemas/game-schemas.ts";
import { type Endpoint, endpoint } from "../platform/endpoint.ts";
import { randomId } from "../platform/ids.ts";
import { callGame } from "./call-game.ts";
import { callSolver } from "./call-solver.ts";
import { definitionOf } from "./definition.ts";
import type { GameHolder } from "./game-holder.ts";

/** Calls a game, and completes what it shows with its id and, at the end, its answer's definition. */
async function showGame<View extends GameView>(
  env: Env,
  id: string,
  call: (holder: DurableObjectStub<GameHolder>) => PromiseLike<ApiResult<View>>,
): Promise<ApiResult<View & { id: string }>> {
  const result = await callGame<View>(env, id, call);
  if (!result.ok) return result;
  const game = { id, ...result.value };
  return ok({ ...game, definition: await definitionOf(env, game) });
}

const pathOf = ({ id }: Game): string => `${API_ROOT}/games/${id}`;

/** The drawing, and a command to paste for the next guess. */
export function gameText(game: Game, request: Request): string {
  if (game.status !== "playing") return drawGame(game);
  const letter = game.alphabet.find((key) => !game.guessed.includes(key));
  const url = new URL(`${pathOf(game)}/guesses`, request.url);
  return `${drawGame(game)}\n\nGame ${game.id}. To guess:\ncurl -H 'Accept: text/plain' -d '{"letter":"${letter}"}' ${url}`;
}

export const CREATED = { text: gameText, location: pathOf };

export const gameEndpoints: Endpoint[] = [
  endpoint(
    routes.createBranch,
    ({ env, id, body, pay }) => {
      const secret = randomId();
      return showGame<Game>(env, id, (holder) => holder.branch(id, body.turns, secret, pay));
    },
    CREATED,
  ),
  endpoint(routes.getGame, ({ env, id }) => showGame<GameView>(env, id, (holder) => holder.viewGame(id)), {
    text: gameText,
  }),
  endpoint(
    routes.guess,
    ({ env, id, body }) => showGame<GameView & GuessOutcome>(env, id, (holder) => holder.guess(id, body)),
    { text: (game, request) => `${tellOutcome(game)}\n\n${gameText(game, request)}` },
  ),
  endpoint(routes.resign, ({ env, id }) => showGame<GameView>(env, id, (holder) => holder.resign(id)), {
    text: gameText,
  }),
  endpoint(routes.askForClue, ({ env, id }) => showGame<GameView>(env, id, (holder) => holder.clue(id)), {
    text: gameText,
  }),
  endpoint(routes.takeHint, ({ env, id }) => callGame<Hint>(env, id, (holder) => holder.hint(id)), {
    text: ({ letter }) => `Try ${letter}`,
  }),
  endpoint(
    routes.getXray,
    ({ env, id, query }) => callGame<Xray>(env, id, (holder) => holder.xray(id, query)),
    {
      text: (xray) => drawXray(xray),
    },
  ),
  endpoint(routes.getReview, ({ env, id }) => callGame<Review>(env, id, (holder) => holder.review(id)), {
    text: drawReview,
  }),
  endpoint(routes.solve, ({ env, body, request }) =>
    callSolver<Solution>(env, request, (solver) => solver.solve(body)),
  ),
  endpoint(routes.check, ({ env, body, request }) =>
    callSolver<Check>(env, request, (solver) => solver.check(body)),
  ),
];
