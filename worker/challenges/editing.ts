/** Making, editing and deleting a challenge. */
import { fail, ok } from "../../engine/result.ts";
import { classOf } from "../../protocol/class-ids.ts";
import type { ApiFailure, ApiResult } from "../../protocol/problems.ts";
import type { ChallengeRequest } from "../../protocol/schemas/challenge-schemas.ts";
import type { SkippedWords } from "../lists/word-source.ts";
import { setAlarmBy } from "../platform/alarm.ts";
import type { Pay } from "../platform/budget.ts";
import { randomId } from "../platform/ids.ts";
import { playerExpiry } from "../platform/retention.ts";
import { digest } from "../platform/tokens.ts";
import { challengeNotFound } from "./call-challenge.ts";
import type { StoredChallenge } from "./formats.ts";
import { composeChallenge } from "./new-challenge.ts";
import { noteLastGames } from "./next-game.ts";
import {
  type ChallengeView,
  etagOf,
  matchesEtag,
  openChallenge,
  sourceOf,
  viewChallenge,
} from "./open-challenge.ts";
import { type ChallengeParts, owned } from "./parts.ts";
import { takeRooms } from "./rooms.ts";

export type SavedChallenge = ChallengeView & SkippedWords & { etag: string };

const CHANGED = fail(
  "changed",
  "The challenge has been edited since. Read its /source again, and edit that.",
);

/** `refuse` is given the challenge as it stands just before the write, since another request may have come first. */
export async function save(
  { env, store, roster, games }: ChallengeParts,
  id: string,
  request: ChallengeRequest,
  tokenDigest: string | undefined,
  pay: Pay,
  refuse?: (present?: StoredChallenge) => ApiFailure | undefined,
): Promise<ApiResult<SavedChallenge>> {
  const [composed, senderDigest] = await Promise.all([
    composeChallenge(env, request, classOf(id) !== undefined),
    digest(randomId()),
  ]);
  if (!composed.ok) return composed;
  const { stored, list, notes, sender } = composed.value;
  // Another edit may add a revision while this one waits to pay.
  for (let paid = 0; paid < store.bytesWith(stored); ) {
    paid = store.bytesWith(stored);
    const refusal = await pay({ kind: "challenge", id, bytes: paid });
    if (refusal) return refusal;
  }
  const before = store.challenge;
  const refusal = refuse?.(before);
  if (refusal) return refusal;
  if (before?.rematch?.of !== stored.rematch?.of) roster.replaceSender(senderDigest, request.name, sender);
  store.replace({ ...stored, tokenDigest });
  const challenge = openChallenge(stored, list);
  noteLastGames(games, id, challenge);
  // A challenge with no players has no alarm, which would otherwise erase its old revisions.
  games.eraseExpired();
  if (sender) await setAlarmBy(store.storage, playerExpiry(Date.now()));
  return ok({ ...viewChallenge(id, challenge), ...notes, etag: await etagOf(stored) });
}

export async function edit(
  parts: ChallengeParts,
  id: string,
  token: string,
  request: ChallengeRequest,
  pay: Pay,
  ifMatch?: string,
): Promise<ApiResult<SavedChallenge>> {
  const stored = await owned(parts, id, token);
  if (!stored.ok) return stored;
  if (ifMatch !== undefined && !matchesEtag(ifMatch, await etagOf(stored.value))) return CHANGED;
  const source = JSON.stringify(sourceOf(stored.value));
  const refuse = (present?: StoredChallenge): ApiFailure | undefined => {
    if (!present) return challengeNotFound(id);
    return ifMatch === undefined || JSON.stringify(sourceOf(present)) === source ? undefined : CHANGED;
  };
  if (Object.keys(request).length > 0) return save(parts, id, request, stored.value.tokenDigest, pay, refuse);
  return fail(
    "invalid_field",
    "The body is empty, and would replace the whole challenge. Start from its /source.",
  );
}

/** Games in progress play on until they expire, unless the lesson is a class's or it is the admin token that deletes. */
export async function remove(parts: ChallengeParts, id: string, token: string): Promise<ApiResult<null>> {
  const { env, store, roster, games } = parts;
  const [stored, tokenDigest] = await Promise.all([owned(parts, id, token, env.ADMIN_TOKEN), digest(token)]);
  if (!stored.ok) return stored;
  const endRooms = takeRooms(parts, id);
  if (classOf(id) || tokenDigest !== stored.value.tokenDigest || games.inProgress().length === 0)
    await parts.erase();
  else if (store.challenge) {
    roster.eraseAll();
    games.eraseFinished();
    store.deleteRecord();
  }
  await endRooms();
  return ok(null);
}
