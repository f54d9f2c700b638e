import { fail, ok, quote } from "../../engine/result.ts";
import { type Challenge, isSingle } from "../../engine/rules/challenge.ts";
import { MAX_PLAYERS } from "../../protocol/limits.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { PlayerRequest } from "../../protocol/schemas/player-schemas.ts";
import { shownName } from "../platform/names.ts";
import type { StoredPlayer } from "./formats.ts";
import type { ChallengeGames } from "./games.ts";
import type { Row } from "./roster.ts";

function isInMidGame(games: ChallengeGames, row: Row): boolean {
  const playing = new Set(games.inProgress().map(({ player }) => player));
  return row.some(({ key, current }) => current !== undefined || playing.has(key));
}

/** Adds a player, in a row of their own or in that of their name. Idempotent. */
export function join(
  games: ChallengeGames,
  challenge: Challenge,
  digest: string,
  { name, ifKnown = "new" }: PlayerRequest,
): ApiResult<StoredPlayer> {
  const { roster } = games;
  const repeated = roster.find(digest);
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
  const player = roster.join(digest, name);
  if (player) return ok(known ? roster.claim(player, known) : player);
  const detail = `This challenge has its ${MAX_PLAYERS.toLocaleString("en")} players. Its owner can remove some, or copy it.`;
  return fail("challenge_full", detail, { values: { limit: MAX_PLAYERS } });
}
