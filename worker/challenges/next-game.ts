/** A player's games, as their challenge keeps track of them. */
import { fail, ok } from "../../engine/result.ts";
import type { GameView } from "../../engine/rules/types.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import { callGame } from "../games/call-game.ts";
import { outcomeOf } from "../games/outcome.ts";
import { randomId } from "../platform/ids.ts";
import { playerNotFound } from "./call-challenge.ts";
import type { OpenChallenge } from "./open-challenge.ts";
import { progressOf } from "./results.ts";
import type { Roster } from "./roster.ts";

/** A player's game in progress, if there is one. One that has ended unreported is counted now. */
export async function currentGame(env: Env, roster: Roster, key: string): Promise<Game | undefined> {
  const id = roster.get(key)?.current;
  if (!id) return undefined;
  const game = await callGame<GameView>(env, id, (game) => game.view());
  if (!game.ok) return undefined;
  const outcome = outcomeOf(game.value);
  if (!outcome) return { id, ...game.value };
  roster.record(key, id, outcome);
  return undefined;
}

/** Starts a player's next game. Its id is stored before it is made, so two requests at once make one game. */
export async function startNextGame(
  env: Env,
  roster: Roster,
  key: string,
  id: string,
  lesson: OpenChallenge,
): Promise<ApiResult<Game>> {
  const player = roster.get(key);
  if (!player) return playerNotFound();
  const { current = randomId(), ...idle } = player;
  if (progressOf(idle, lesson).done) {
    // The id of a game that was never made, before the owner took its round away.
    if (player.current) roster.save(idle);
    return fail("no_rounds_left", "This player has played every round of the challenge.");
  }
  if (!player.current) roster.save({ ...player, current });
  const report = { challenge: id, game: current, player: key };
  const answers = player.games.map(({ answer }) => answer);
  const game = await callGame<GameView>(env, current, (game) => game.createRound(lesson, report, answers));
  return game.ok ? ok({ id: current, ...game.value }) : game;
}
