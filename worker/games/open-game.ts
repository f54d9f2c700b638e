import { ok } from "../../engine/result.ts";
import { Game } from "../../engine/rules/game.ts";
import type { GameRecord } from "../../engine/rules/record.ts";
import { planGame } from "../../engine/rules/settings.ts";
import type { Settings } from "../../engine/rules/types.ts";
import type { WordList } from "../../engine/words/word-list.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { Env } from "../env.ts";
import { randomId } from "../ids.ts";
import { addressIn, loadWords, type WordsAddress } from "../words/load.ts";

/** Plans a game, loads the words of its length and opens it. Nothing is stored. */
export async function openGame(
  env: Env,
  settings: Settings,
  list: WordList,
  recent?: readonly string[],
): Promise<ApiResult<{ record: GameRecord; address: WordsAddress }>> {
  const plan = planGame(settings, list, randomId(), recent);
  if (!plan.ok) return plan;
  const address = addressIn(list, plan.value.length);
  const game = Game.open(plan.value, await loadWords(env, address));
  return game.ok ? ok({ record: game.value.record, address }) : game;
}
