import type { Game, GameRequest, NewGame } from "../../protocol/schemas/game-schemas.ts";
import { api, isProblem } from "../lib/api.ts";

/** Creates a game that avoids the recent answers, where the previous game can be followed. */
export async function createAfter(rules: GameRequest, previous?: Game): Promise<NewGame> {
  const isSameWords =
    previous?.challenge === rules.challenge && (!rules.list || rules.list === previous?.list);
  const after = previous && previous.status !== "playing" && isSameWords ? previous.id : undefined;
  try {
    return await api.createGame({ ...rules, after });
  } catch (error) {
    if (after && isProblem(error, "invalid_after", "game_not_found")) return api.createGame(rules);
    throw error;
  }
}
