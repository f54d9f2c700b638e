import { fail, ok } from "../../engine/result.ts";
import { classOf } from "../../protocol/class-ids.ts";
import { ROOM_SECONDS } from "../../protocol/limits.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { RoomRequest } from "../../protocol/schemas/room-schemas.ts";
import { loadChallenge, PUPILS_ONLY } from "../challenges/call-challenge.ts";
import { viewChallenge } from "../challenges/open-challenge.ts";
import { dateOfDaily, isDailyId } from "../daily/dates.ts";
import { digest, refuseToken } from "../platform/tokens.ts";
import type { StoredRoom } from "./formats.ts";

type FromChallenge = Pick<
  StoredRoom,
  "rounds" | "title" | "picture" | "locale" | "smallLetters" | "recorded"
>;

async function fromChallenge(
  env: Env,
  code: string,
  id: string,
  token: string,
): Promise<ApiResult<FromChallenge>> {
  const found = await loadChallenge(env, id, code);
  if (!found.ok) return found;
  if (classOf(id) && !token) return PUPILS_ONLY;
  const refusal = token && (await refuseToken({}, token, found.value.tokenDigest));
  if (refusal) return refusal;
  const { rounds, title, untitled, picture, locale } = viewChallenge(id, found.value);
  const { smallLetters } = found.value;
  return ok({
    rounds,
    title: untitled ? undefined : title,
    picture,
    locale,
    smallLetters,
    recorded: token !== "",
  });
}

/** A daily puzzle has no owner, so any token is the wrong one. */
async function fromDaily(id: string, token: string): Promise<ApiResult<FromChallenge>> {
  const date = dateOfDaily(id);
  if (!date.ok) return date;
  return (token && (await refuseToken({}, token, undefined))) || ok({ rounds: 1, recorded: false });
}

/** Everything that a new room's object will store. `challengeToken` may be empty. */
export async function composeRoom(
  env: Env,
  code: string,
  ownerToken: string,
  { style = "vote", seconds = ROOM_SECONDS[style], ...given }: RoomRequest,
  challengeToken: string,
): Promise<ApiResult<StoredRoom>> {
  if (given.challenge !== undefined && given.lang)
    return fail("conflicting_fields", '"challenge" sets the words, so "lang" cannot go with it.', {
      field: "lang",
    });
  const played =
    given.challenge === undefined
      ? ok({ rounds: null })
      : await (isDailyId(given.challenge)
          ? fromDaily(given.challenge, challengeToken)
          : fromChallenge(env, code, given.challenge, challengeToken));
  if (!played.ok) return played;
  return ok({
    version: 2,
    code,
    tokenDigest: await digest(ownerToken),
    style,
    seconds,
    ...played.value,
    ...given,
    phase: "lobby",
    locked: false,
    round: 0,
    answers: [],
    totals: {},
    removed: [],
    unreported: [],
    usedAt: Date.now(),
  });
}
