import type { GameView } from "../../engine/rules/types.ts";
import { definitionFileOf, withDefinition } from "../../engine/rules/view.ts";
import { fetchAsset } from "../platform/assets.ts";

/** What a finished game's answer means, if that is known. */
export async function definitionOf(env: Env, game: GameView): Promise<string | undefined> {
  const path = definitionFileOf(game);
  return path && withDefinition(game, await (await fetchAsset(env, path)).text()).definition;
}
