import { fail } from "../../engine/result.ts";
import type { LimitName } from "../../protocol/limits.ts";
import type { ApiFailure } from "../../protocol/problems.ts";
import { logError } from "./log.ts";

/** `seconds` repeats each limit's period in wrangler.toml, which a binding does not tell. */
const LIMITS = {
  create: { binding: "CREATE_LIMIT", seconds: 60, doing: "creating" },
  guess: { binding: "GUESS_LIMIT", seconds: 10, doing: "guessing and reading" },
  search: { binding: "SEARCH_LIMIT", seconds: 10, doing: "searching" },
  upload: { binding: "UPLOAD_LIMIT", seconds: 60, doing: "uploading" },
  code: { binding: "CODE_LIMIT", seconds: 60, doing: "trying codes" },
} as const;
/** A pupil's code is far harder to guess than a room's, and easier to mistype. */
const NEW_CODE_WEIGHT = { room: 10, pupil: 5 };

/** One IPv6 subscriber has a whole /64, so that is what counts as an address. */
export function addressOf(request: Request): string {
  const address = request.headers.get("CF-Connecting-IP") ?? "";
  if (!address.includes(":") || address.includes(".")) return address;
  const [head, tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const zeros = Array<string>(Math.max(0, 8 - head.length - tail.length)).fill("0");
  return [...head, ...zeros, ...tail].slice(0, 4).join(":");
}

/** A limiter that fails lets the request through, since it should not close the site. */
async function isWithin(limiter: RateLimit, key: string): Promise<boolean> {
  try {
    return (await limiter.limit({ key })).success;
  } catch (error) {
    logError("rate_limit_failed", error);
    return true;
  }
}

/** Counts a request against its address's limit, `weight` times, and refuses it once that is passed. */
export async function refuseOverLimit(
  env: Env,
  name: LimitName,
  request: Request,
  weight = 1,
): Promise<ApiFailure | undefined> {
  if (env.RATE_LIMITS === "off") return undefined;
  const { binding, seconds, doing } = LIMITS[name];
  const counts = Array.from({ length: weight }, () => isWithin(env[binding], addressOf(request)));
  if ((await Promise.all(counts)).every(Boolean)) return undefined;
  const detail = `This address has passed the limit for ${doing}. Try again in ${seconds} seconds.`;
  return fail("rate_limited", detail, { values: { seconds } });
}

/** Counts a try at a code. Children repeat one and a guesser does not, so a code that the address has just tried counts once. */
export async function refuseCodeGuess(
  env: Env,
  request: Request,
  kind: keyof typeof NEW_CODE_WEIGHT,
  code: string,
): Promise<ApiFailure | undefined> {
  if (env.RATE_LIMITS === "off") return undefined;
  const isNew = await isWithin(env.NEW_CODE, `${addressOf(request)} ${code}`);
  return refuseOverLimit(env, "code", request, isNew ? NEW_CODE_WEIGHT[kind] : 1);
}
