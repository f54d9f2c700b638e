/** A player's game in progress, and their next. */
import { fail, ok } from "../../engine/result.ts";
import type { GameView } from "../../engine/rules/types.ts";
import { view } from "../../engine/rules/view.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import type { Player, PlayerGame } from "../../protocol/schemas/player-schemas.ts";
import { callGame } from "../games/call-game.ts";
import { resultOf } from "../games/game-result.ts";
import { ofChallenge } from "../games/new-game.ts";
import type { Pay } from "../platform/budget.ts";
import { derivedId, holderOf, ID_LENGTH, isWellFormed } from "../platform/ids.ts";
import { DAY_MS } from "../platform/retention.ts";
import { playerNotFound } from "./call-challenge.ts";
import { dealGame } from "./deal.ts";
import type { StoredPlayer } from "./formats.ts";
import type { ChallengeGames } from "./games.ts";
import { closedChallenge, type OpenChallenge } from "./open-challenge.ts";
import { type ChallengeParts, open, openIfPossible } from "./parts.ts";
import { answersOf, progressOf, viewPlayer } from "./results.ts";
import type { Row } from "./roster.ts";

/** A player's ordinary game is not charged to their address, so that no budget stops a class in mid-lesson. */
const FREE_GAME_BYTES = 7000;

interface FoundPlayer {
  /** With `current`, if they have a game in progress. */
  player: StoredPlayer;
  row: Row;
  game?: Game;
  /** The id of this round's game. It follows from the player's id, so a repeated request finds the same game. */
  roundId: string;
}

/** A game in progress that 1.1.0 began in an object of its own. One that has ended unreported is counted now. */
async function gameElsewhere(
  { env, roster }: ChallengeGames,
  { key, current: id }: StoredPlayer,
): Promise<Game | undefined> {
  if (id === undefined || !isWellFormed(id)) return undefined;
  const game = await callGame<GameView>(env, id, (holder) => holder.viewGame(id));
  if (!game.ok) return undefined;
  const result = resultOf(game.value);
  if (!result) return { id, ...game.value };
  roster.addReported(key, id, result);
  return undefined;
}

async function findPlayer(games: ChallengeGames, playerId: string): Promise<FoundPlayer | undefined> {
  const { roster } = games;
  const before = await roster.findById(playerId);
  if (!before) return undefined;
  // One who was removed and joins again with the same `Idempotency-Key` has the same id, and another number.
  const secret = await derivedId(`${playerId}/${before.number}/${before.played}`);
  const roundId = playerId.slice(0, ID_LENGTH) + secret;
  const elsewhere = await gameElsewhere(games, before);
  const player = roster.get(before.key);
  // A game may have ended while this waited.
  if (player?.played !== before.played) return findPlayer(games, playerId);
  const id = player.current && holderOf(player.current) ? player.current : roundId;
  const here = games.find(id);
  const game = here ? { id, ...view(here.record) } : elsewhere;
  // The game that `current` named has expired.
  if (player.current && !game) roster.save({ ...player, current: undefined });
  const found = { ...player, current: game?.id };
  return { player: found, row: roster.rowOf(found), game, roundId };
}

export async function showPlayer(parts: ChallengeParts, playerId: string): Promise<ApiResult<Player>> {
  const challenge = await openIfPossible(parts);
  const found = await findPlayer(parts.games, playerId);
  return found ? ok(viewPlayer(playerId, found.player, found.row, challenge)) : playerNotFound();
}

/** A player's game in progress, or else their next. Once the challenge's list is deleted, only the first is left. */
export async function nextGame(
  parts: ChallengeParts,
  playerId: string,
  pay: Pay,
): Promise<ApiResult<PlayerGame>> {
  const { games } = parts;
  const opened = await open(parts, playerId.slice(0, ID_LENGTH));
  const found = await findPlayer(games, playerId);
  if (!found) return playerNotFound();
  const { player, row, game, roundId } = found;
  const challenge = opened.ok ? opened.value : closedChallenge(games.store.challenge);
  const shown = viewPlayer(playerId, player, row, challenge);
  if (game && !shown.done) return ok({ ...game, player: shown });
  if (!opened.ok) return opened;
  if (shown.done) return fail("no_rounds_left", "This player has played every round of the challenge.");

  const answers = answersOf(row, challenge);
  const dealt = await dealGame(games.env, opened.value, { isRound: true, answers });
  if (!dealt.ok) return dealt;
  const bytes = games.bytesToAdd(dealt.value);
  const refusal = bytes > FREE_GAME_BYTES && (await pay({ kind: "game", id: roundId, bytes }));
  if (refusal) return refusal;
  const latest = games.roster.get(player.key);
  if (latest?.played !== player.played || games.find(roundId)) return nextGame(parts, playerId, pay);
  // A player must not expire in mid-word, but noting each start would cost a row.
  if (latest.activeAt < Date.now() - DAY_MS) games.roster.save({ ...latest, activeAt: Date.now() });
  const made = ofChallenge(playerId.slice(0, ID_LENGTH), dealt.value);
  await games.add(roundId, made, player.key);
  return ok({ id: roundId, ...view(made.stored.record), player: shown });
}

/** After an edit, stores `current` for each player who would otherwise count as done in mid-word. */
export function noteLastGames(games: ChallengeGames, id: string, challenge: OpenChallenge): void {
  for (const { secret, player: key } of games.inProgress()) {
    const player = games.roster.get(key);
    if (player && progressOf([player], challenge).done)
      games.roster.save({ ...player, current: id + secret });
  }
}
