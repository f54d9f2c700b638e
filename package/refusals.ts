import type { z } from "zod";
import { type ApiFailure, type ApiResult, asProblem } from "../protocol/problems.ts";
import { ApiError } from "../protocol/send.ts";
import { validate } from "../protocol/validate.ts";

/** The error that the client would give, so that a bot handles one kind wherever it plays. */
export function refusal(failure: ApiFailure): ApiError {
  return new ApiError(asProblem(failure));
}

export function orThrow<Value>(result: ApiResult<Value>): Value {
  if (!result.ok) throw refusal(result);
  return result.value;
}

/** Holds a caller's input to the API's own schema, since plain JavaScript can pass anything. */
export function checked<Schema extends z.ZodObject>(schema: Schema, input: unknown): z.output<Schema> {
  return orThrow(validate(schema, input)) as z.output<Schema>;
}
