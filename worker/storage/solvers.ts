import type { Env } from "../env.ts";
import type { Result } from "../game/problems.ts";
import type { BoardQuestion, Solution } from "../game/types.ts";
import { callObject } from "./call.ts";
import type { WordSource } from "./word-source.ts";

/** An object does one thing at a time, so each location has a few. */
const SOLVERS_PER_LOCATION = 4;

/** Asks a solver near the caller. */
export function callSolver(
  env: Env,
  request: Request,
  question: BoardQuestion & WordSource,
): Promise<Result<Solution>> {
  const name = `${request.cf?.colo ?? "local"}/${Math.floor(Math.random() * SOLVERS_PER_LOCATION)}`;
  return callObject(env.SOLVERS, name, async (solver): Promise<Result<Solution>> => solver.solve(question));
}
