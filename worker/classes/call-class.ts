import { LRUCache } from "lru-cache";
import { fail } from "../../engine/result.ts";
import { CLASS_NAME_LENGTH, classOf } from "../../protocol/class-ids.ts";
import { readCode } from "../../protocol/codes.ts";
import { CLASS_DAYS, PUPIL_CODE_LENGTH } from "../../protocol/limits.ts";
import type { ApiFailure, ApiResult } from "../../protocol/problems.ts";
import { callObject } from "../platform/call.ts";
import { isWellFormed, MISTYPED } from "../platform/ids.ts";
import { addressOf, refuseCodeGuess } from "../platform/rate-limits.ts";
import type { ClassObject } from "./class-object.ts";

type Stub = DurableObjectStub<ClassObject>;

const BARRED_MS = 60_000;
/** By address and code, the codes that have worked in this isolate. They pass any limit on wrong ones. */
const known = new LRUCache<string, true>({ max: 10_000 });
/** By address and class. Barring only that class lets the rest of a school play on beside a guesser. */
const barred = new LRUCache<string, { until: number; refusal: ApiFailure }>({ max: 10_000 });

export function classNotFound(id: string): ApiFailure {
  const [why, detail] = isWellFormed(id)
    ? ["gone", `It has a new id, or has been deleted, or was not used for ${CLASS_DAYS} days.`]
    : ["mistyped", MISTYPED];
  return fail("class_not_found", `No class has this id. ${detail}`, { values: { why, days: CLASS_DAYS } });
}

export const PUPIL_NOT_FOUND = fail(
  "pupil_not_found",
  "There is no such pupil. Their code may have been replaced.",
);

export async function callClass<Value>(
  env: Env,
  id: string,
  call: (stub: Stub) => PromiseLike<ApiResult<Value>>,
  notFound: (id: string) => ApiFailure = classNotFound,
): Promise<ApiResult<Value>> {
  const name = isWellFormed(id) && classOf(id);
  return name ? callObject(env.CLASSES, name, call) : notFound(id);
}

/** Only wrong codes are counted. Past their limit, a right guess at the same class is refused too, so it tells nothing. */
export async function callPupil<Value>(
  env: Env,
  request: Request,
  typed: string,
  call: (stub: Stub, code: string) => PromiseLike<ApiResult<Value>>,
): Promise<ApiResult<Value>> {
  const code = readCode(typed, PUPIL_CODE_LENGTH) ?? "";
  const name = code.slice(0, CLASS_NAME_LENGTH);
  const [codeKey, classKey] = [code, name].map((part) => `${addressOf(request)} ${part}`);
  const bar = barred.get(classKey);
  if (bar && bar.until > Date.now() && !known.get(codeKey)) return bar.refusal;
  const result = code ? await callObject(env.CLASSES, name, (stub) => call(stub, code)) : PUPIL_NOT_FOUND;
  if (result.ok || result.code !== "pupil_not_found") {
    known.set(codeKey, true);
    return result;
  }
  const refusal = await refuseCodeGuess(env, request, "pupil", code || typed);
  if (refusal) barred.set(classKey, { until: Date.now() + BARRED_MS, refusal });
  return refusal ?? result;
}
