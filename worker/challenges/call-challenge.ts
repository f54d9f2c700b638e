import { fail, ok, quote } from "../../engine/result.ts";
import type { ApiFailure, ApiResult } from "../../protocol/problems.ts";
// biome-ignore lint/style/noRestrictedImports: a daily puzzle is still kept as a challenge
import { checkDailyDate, DAILY_PREFIX } from "../daily/dates.ts";
import { cached } from "../platform/cache.ts";
import { callObject } from "../platform/call.ts";
import { ID_LENGTH, isWellFormed } from "../platform/ids.ts";
import { readThrough } from "../platform/read-through.ts";
import { parseStored } from "../platform/stored.ts";
import type { ChallengeObject } from "./challenge-object.ts";
import type { StoredChallenge } from "./formats.ts";
import { type ChallengeView, type OpenChallenge, openChallenge, viewChallenge } from "./open-challenge.ts";

type Call<Value> = (challenge: DurableObjectStub<ChallengeObject>) => PromiseLike<ApiResult<Value>>;

const DAILY_BYTES = 8192;

export function challengeNotFound(id: string): ApiFailure {
  return fail("challenge_not_found", `There is no challenge ${quote(id)}. Its owner may have deleted it.`);
}

export function playerNotFound(): ApiFailure {
  return fail("player_not_found", "There is no such player. They may have been removed, or have expired.");
}

const dateOf = (id: string): ApiResult<string> =>
  id.startsWith(DAILY_PREFIX)
    ? checkDailyDate(id.slice(DAILY_PREFIX.length), Date.now())
    : challengeNotFound(id);

export async function callChallenge<Value>(
  env: Env,
  id: string,
  call: Call<Value>,
): Promise<ApiResult<Value>> {
  const known = isWellFormed(id) ? ok(id) : dateOf(id);
  return known.ok ? callObject(env.CHALLENGES, id, call) : known;
}

/** Calls the object that keeps a player, whose id is the challenge's followed by a secret. */
export async function callPlayer<Value>(env: Env, id: string, call: Call<Value>): Promise<ApiResult<Value>> {
  const parts = [id.slice(0, ID_LENGTH), id.slice(ID_LENGTH)];
  return parts.every(isWellFormed) ? callObject(env.CHALLENGES, parts[0], call) : playerNotFound();
}

/** A day's puzzle never changes, so its players all over the world need not call its one object. */
async function loadDaily(env: Env, id: string): Promise<ApiResult<OpenChallenge>> {
  const date = dateOf(id);
  if (!date.ok) return date;
  const key = `v1/daily/${date.value}`;
  const fromObject = (): Promise<string> =>
    callObject(env.CHALLENGES, id, (daily) => daily.puzzle(date.value));
  const load = async (): Promise<StoredChallenge> =>
    parseStored<StoredChallenge>(await readThrough(env.WORDS, key, fromObject), 2);
  return openChallenge(env, await cached(key, load, () => DAILY_BYTES));
}

/** A challenge with its secrets, for making a game. */
export function loadChallenge(env: Env, id: string): Promise<ApiResult<OpenChallenge>> {
  return isWellFormed(id)
    ? callChallenge<OpenChallenge>(env, id, (challenge) => challenge.open(id))
    : loadDaily(env, id);
}

export async function findChallenge(env: Env, id: string): Promise<ApiResult<ChallengeView>> {
  if (isWellFormed(id)) return callChallenge<ChallengeView>(env, id, (challenge) => challenge.view(id));
  const daily = await loadDaily(env, id);
  return daily.ok ? ok(viewChallenge(id, daily.value)) : daily;
}
