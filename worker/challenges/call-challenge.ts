import { fail, quote } from "../../engine/result.ts";
import { modeOf } from "../../engine/rules/settings.ts";
import type { Mode, Par } from "../../engine/rules/types.ts";
import type { ApiFailure, ApiResult } from "../../protocol/problems.ts";
import type { Env } from "../env.ts";
import { isWellFormed } from "../ids.ts";
import { callObject } from "../objects/call.ts";
import type { ChallengeObject } from "../objects/challenge-object.ts";
import type { StoredChallenge } from "../objects/formats.ts";
import { checkDailyDate, DAILY_PREFIX } from "./daily-dates.ts";

/** Stored as the title of a challenge that was given none. */
export const DEFAULT_TITLE = "Hangman";

/** All that a player may see of a challenge. */
export interface ChallengeView {
  id: string;
  title: string;
  untitled: boolean;
  mode: Mode;
  conceal: boolean;
  lang: string;
  single: boolean;
  rounds: number | null;
  clues: "shown";
  standings: boolean;
  picture?: "gallows" | "balloons";
  date?: string;
  start?: { pattern: string; wrong: string[] };
  lives?: number;
  par?: Par;
}

export function viewChallenge(
  id: string,
  { title, conceal, lang, single, settings, daily }: StoredChallenge,
): ChallengeView {
  const seen = {
    id,
    title,
    untitled: title === DEFAULT_TITLE,
    mode: conceal ? "mystery" : modeOf(settings),
    conceal,
    lang,
    single,
    rounds: single ? 1 : null,
    clues: "shown",
    standings: false,
  } as const;
  if (!daily) return seen;
  return {
    ...seen,
    ...daily,
    start: { pattern: settings.start?.pattern ?? "", wrong: [] },
    lives: Number(settings.lives),
  };
}

export function challengeNotFound(id: string): ApiFailure {
  return fail("challenge_not_found", `There is no challenge ${quote(id)}. Its owner may have deleted it.`);
}

/** Calls a challenge's object. `call` also gets the date, when the id is a daily puzzle's. */
export async function callChallenge<Value>(
  env: Env,
  id: string,
  call: (challenge: DurableObjectStub<ChallengeObject>, date?: string) => PromiseLike<ApiResult<Value>>,
): Promise<ApiResult<Value>> {
  if (isWellFormed(id)) return callObject(env.CHALLENGES, id, call);
  if (!id.startsWith(DAILY_PREFIX)) return challengeNotFound(id);
  const date = checkDailyDate(id.slice(DAILY_PREFIX.length), Date.now());
  return date.ok ? callObject(env.CHALLENGES, id, (challenge) => call(challenge, date.value)) : date;
}

export function findChallenge(env: Env, id: string): Promise<ApiResult<ChallengeView>> {
  return callChallenge<ChallengeView>(env, id, (challenge, date) => challenge.view(id, date));
}
