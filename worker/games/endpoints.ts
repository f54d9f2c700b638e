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
import type { GameObject } from "./game-object.ts";

/** Calls a game, and completes what it shows with its id and, at the end, its answer's definition. */
async function showGame<View extends GameView>(
  env: Env,
  id: string,
  call: (game: DurableObjectStub<GameObject>) => PromiseLike<ApiResult<View>>,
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

const CREATED = { text: gameText, location: pathOf };

export const gameEndpoints: Endpoint[] = [
  endpoint(
    routes.createGame,
    ({ env, body, pay }) => {
      const id = randomId();
      return showGame<GameView>(env, id, (game) => game.create(id, body, pay));
    },
    CREATED,
  ),
  endpoint(
    routes.createBranch,
    ({ env, id: of, body, pay }) => {
      const id = randomId();
      return showGame<GameView>(env, id, (game) => game.createBranch(id, of, body.turns, pay));
    },
    CREATED,
  ),
  endpoint(routes.getGame, ({ env, id }) => showGame<GameView>(env, id, (game) => game.view()), {
    text: gameText,
  }),
  endpoint(
    routes.guess,
    ({ env, id, body }) => showGame<GameView & GuessOutcome>(env, id, (game) => game.guess(body)),
    { text: (game, request) => `${tellOutcome(game)}\n\n${gameText(game, request)}` },
  ),
  endpoint(routes.resign, ({ env, id }) => showGame<GameView>(env, id, (game) => game.resign()), {
    text: gameText,
  }),
  endpoint(routes.askForClue, ({ env, id }) => showGame<GameView>(env, id, (game) => game.clue()), {
    text: gameText,
  }),
  endpoint(routes.takeHint, ({ env, id }) => callGame<Hint>(env, id, (game) => game.hint()), {
    text: ({ letter }) => `Try ${letter}`,
  }),
  endpoint(routes.getXray, ({ env, id, query }) => callGame<Xray>(env, id, (game) => game.xray(query)), {
    text: (xray) => drawXray(xray),
  }),
  endpoint(routes.getReview, ({ env, id }) => callGame<Review>(env, id, (game) => game.review()), {
    text: drawReview,
  }),
  endpoint(routes.solve, ({ env, body, request }) =>
    callSolver<Solution>(env, request, (solver) => solver.solve(body)),
  ),
  endpoint(routes.check, ({ env, body, request }) =>
    callSolver<Check>(env, request, (solver) => solver.check(body)),
  ),
];
