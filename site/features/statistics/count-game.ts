import { outcomeOf } from "../../../engine/rules/marks.ts";
import type { Challenge } from "../../../protocol/schemas/challenge-schemas.ts";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import { puzzleDate } from "../../lib/dates.ts";
import { knownGame, markGame } from "./known-games.ts";
import type { Result } from "./scores.ts";
import { addResult, addVerdict, statisticsStore } from "./statistics.ts";

/** Adds a game to the statistics once, when it is over. X-ray games, branches and other people's are left out. */
export function countGame(game: Game, challenge?: Challenge): void {
  const [known, outcome] = [knownGame(game.id), outcomeOf(game)];
  if (!outcome || !known || known.counted) return;
  markGame(game.id, { counted: true });
  if (game.xray || game.branch) return;
  const date = puzzleDate(game.challenge);
  const result: Result = { won: outcome === "found" || outcome === "helped", misses: game.misses };
  // Only a puzzle begun on its own day counts towards the streak, whenever it is finished.
  if (date && date !== known.begun) result.late = true;
  const mode = game.mystery && !challenge?.conceal ? "mystery" : game.mode;
  statisticsStore.update((statistics) => addResult(statistics, mode, result, date));
}

/** Counts the player's answer to "was it cheating?", once. */
export function countVerdict(id: string, accused: boolean, isRight: boolean): void {
  const known = knownGame(id);
  if (!known || known.accused !== undefined) return;
  markGame(id, { accused });
  statisticsStore.update((statistics) => addVerdict(statistics, isRight));
}
