import type { ApiResult } from "../../protocol/problems.ts";
import { callObject } from "../platform/call.ts";
import type { SolverObject } from "./solver-object.ts";

/** An object does one thing at a time, so each location has a few. */
const SOLVERS_PER_LOCATION = 4;

/** Asks a solver near the caller. */
export function callSolver<Value>(
  env: Env,
  request: Request,
  call: (solver: DurableObjectStub<SolverObject>) => PromiseLike<ApiResult<Value>>,
): Promise<ApiResult<Value>> {
  const name = `${request.cf?.colo ?? "local"}/${Math.floor(Math.random() * SOLVERS_PER_LOCATION)}`;
  return callObject(env.SOLVERS, name, call);
}
