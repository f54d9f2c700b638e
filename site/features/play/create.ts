import type { Game, GameRequest, NewGame } from "../../../protocol/schemas/game-schemas.ts";
import { api, isProblem } from "../../lib/api.ts";

/** Creates a game, and does without its `after` if that game has expired or was on other words. */
export async function createGame(rules: GameRequest, token?: string): Promise<NewGame> {
  try {
    return await api.createGame(rules, token);
  } catch (error) {
    if (!isProblem(error, "invalid_after")) throw error;
    return api.createGame({ ...rules, after: undefined }, token);
  }
}

/** Creates a game that avoids the recent answers, where the previous game can be followed. */
export function createAfter(rules: GameRequest, previous?: Game, token?: string): Promise<NewGame> {
  const isSameWords =
    previous?.challenge === rules.challenge && (!rules.list || rules.list === previous?.list);
  const after = previous && previous.status !== "playing" && isSameWords ? previous.id : undefined;
  return createGame({ ...rules, after }, token);
}
