import type { BoardQuestion, Check, CheckQuestion, Solution } from "../../engine/rules/types.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { Env } from "../env.ts";
import { callObject } from "../objects/call.ts";
import type { WordSource } from "../words/word-source.ts";

/** An object does one thing at a time, so each location has a few. */
const SOLVERS_PER_LOCATION = 4;

const solverNear = (request: Request): string =>
  `${request.cf?.colo ?? "local"}/${Math.floor(Math.random() * SOLVERS_PER_LOCATION)}`;

/** Asks a solver near the caller. */
export function callSolver(
  env: Env,
  request: Request,
  question: BoardQuestion & WordSource,
): Promise<ApiResult<Solution>> {
  return callObject(
    env.SOLVERS,
    solverNear(request),
    async (solver): Promise<ApiResult<Solution>> => solver.solve(question),
  );
}

/** Has a solver near the caller judge a game. */
export function callReferee(
  env: Env,
  request: Request,
  question: CheckQuestion & WordSource,
): Promise<ApiResult<Check>> {
  return callObject(
    env.SOLVERS,
    solverNear(request),
    async (solver): Promise<ApiResult<Check>> => solver.check(question),
  );
}
