import { fail, ok } from "../../engine/result.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { GameRequest } from "../../protocol/schemas/game-schemas.ts";
// biome-ignore lint/style/noRestrictedImports: a challenge's game is still made by a game's object
import { loadChallenge } from "../challenges/call-challenge.ts";
// biome-ignore lint/style/noRestrictedImports: a challenge's game is still made by a game's object
import { challengeGame } from "../challenges/challenge-game.ts";
import { resolveWords, type SkippedWords } from "../lists/word-source.ts";
import { callGame } from "./call-game.ts";
import type { GameRows } from "./formats.ts";
import { openGame, seriesOf } from "./open-game.ts";

async function recentIn(env: Env, series: string, after?: string): Promise<ApiResult<readonly string[]>> {
  if (after === undefined) return ok([]);
  const recent = await callGame<readonly string[]>(env, after, (game) => game.recentAfter(series));
  if (recent.ok) return recent;
  const reason = recent.code === "game_not_found" ? "there is no such game" : recent.detail;
  return fail("invalid_after", `"after" cannot be used: ${reason}.`, { field: "after" });
}

/** Everything that the object of a game with this id will store. */
export async function composeGame(
  env: Env,
  id: string,
  { challenge, after, ...settings }: GameRequest,
): Promise<ApiResult<GameRows & { notes?: SkippedWords }>> {
  if (challenge === undefined) {
    const resolved = await resolveWords(env, settings);
    if (!resolved.ok) return resolved;
    const { list, notes } = resolved.value;
    const recent = await recentIn(env, seriesOf(list), after);
    const opened = recent.ok ? await openGame(env, settings, list, recent.value) : recent;
    return opened.ok ? ok({ ...opened.value, notes }) : opened;
  }

  const [field] = Object.keys(settings);
  if (field)
    return fail("conflicting_fields", `"challenge" sets everything, so "${field}" cannot go with it.`, {
      field,
    });
  const found = await loadChallenge(env, challenge);
  if (!found.ok) return found;
  const recent = await recentIn(env, `challenge/${challenge}`, after);
  return recent.ok ? challengeGame(env, found.value, { challenge, game: id }, recent.value) : recent;
}
