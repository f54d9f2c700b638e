/** The ways into a challenge: as a player, or with a game that has none. */
import { fail, ok, quote } from "../../engine/result.ts";
import { type Challenge, hasSecretWords, isSingle } from "../../engine/rules/challenge.ts";
import type { GameView } from "../../engine/rules/types.ts";
import { classOf } from "../../protocol/class-ids.ts";
import { MAX_PLAYERS } from "../../protocol/limits.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import type { Player, PlayerRequest } from "../../protocol/schemas/player-schemas.ts";
import { createOwnGame } from "../games/call-game.ts";
import { ofChallenge, recentIn, seriesOfChallenge } from "../games/new-game.ts";
import { setAlarmBy } from "../platform/alarm.ts";
import type { Pay } from "../platform/budget.ts";
import { refuseName, shownName } from "../platform/names.ts";
import { playerExpiry } from "../platform/retention.ts";
import { digest } from "../platform/tokens.ts";
import { PUPILS_ONLY } from "./call-challenge.ts";
import { dealGame } from "./deal.ts";
import type { StoredPlayer } from "./formats.ts";
import type { ChallengeGames } from "./games.ts";
import { type ChallengeParts, open } from "./parts.ts";
import { viewPlayer } from "./results.ts";
import type { Row } from "./roster.ts";

function isInMidGame(games: ChallengeGames, row: Row): boolean {
  const playing = new Set(games.inProgress().map(({ player }) => player));
  return row.some(({ key, current }) => current !== undefined || playing.has(key));
}

/** Adds a player, in a row of their own or in that of their name. Idempotent. */
function addPlayer(
  games: ChallengeGames,
  challenge: Challenge,
  idDigest: string,
  { name, ifKnown = "new" }: PlayerRequest,
): ApiResult<StoredPlayer> {
  const { roster } = games;
  const repeated = roster.find(idDigest);
  if (repeated) return ok(repeated);
  const known = ifKnown === "new" ? undefined : roster.rowNamed(shownName(name));
  if (known && ifKnown === "ask") {
    const values = { name: known[0].name };
    const detail = `A player is called ${quote(values.name)}. Send "ifKnown" as "same" or as "new".`;
    return fail("name_taken", detail, { field: "name", values });
  }
  // The second device could give up, and read the word for the first.
  if (known && isSingle(challenge) && isInMidGame(games, known))
    return fail(
      "game_in_progress",
      "This player is in the middle of the game. Finish it where it was begun.",
    );
  const player = roster.join(idDigest, name);
  if (player) return ok(known ? roster.claim(player, known) : player);
  const detail = `This challenge has its ${MAX_PLAYERS.toLocaleString("en")} players. Its owner can remove some, or copy it.`;
  return fail("challenge_full", detail, { values: { limit: MAX_PLAYERS } });
}

export async function join(
  parts: ChallengeParts,
  id: string,
  playerId: string,
  request: PlayerRequest,
): Promise<ApiResult<Player>> {
  const { env, store, roster, games } = parts;
  if (classOf(id) && store.challenge) return PUPILS_ONLY;
  const [idDigest, rude] = await Promise.all([digest(playerId), refuseName(env, shownName(request.name))]);
  const opened = await open(parts, id);
  if (!opened.ok) return opened;
  const joined = rude ?? addPlayer(games, opened.value, idDigest, request);
  if (!joined.ok) return joined;
  const player = viewPlayer(playerId, joined.value, roster.rowOf(joined.value), opened.value);
  await setAlarmBy(store.storage, playerExpiry(Date.now()));
  return ok(player);
}

/** A game on secret words stays with its challenge, for the owner to see. Any other gets its own object. */
export async function gameWithoutPlayer(
  parts: ChallengeParts,
  id: string,
  secret: string,
  pay: Pay,
  token: string,
  after?: string,
): Promise<ApiResult<Game>> {
  const { env, store, games } = parts;
  const isOwner = (await digest(token)) === store.challenge?.tokenDigest;
  if (classOf(id) && store.challenge && !isOwner) return PUPILS_ONLY;
  const recent = await recentIn(env, seriesOfChallenge(id), after);
  const opened = await open(parts, id);
  if (!opened.ok) return opened;
  const dealt = recent.ok
    ? await dealGame(env, opened.value, { isRound: false, answers: recent.value })
    : recent;
  if (!dealt.ok) return dealt;
  const game = ofChallenge(id, dealt.value);
  if (hasSecretWords(opened.value)) return games.addUncounted(id, secret, game, pay, isOwner);
  return createOwnGame<GameView>(env, secret, (own) => own.begin(secret, game, pay));
}
