import { ok } from "../../engine/result.ts";
import { Game } from "../../engine/rules/game.ts";
import { type LessonSettings, planGame } from "../../engine/rules/settings.ts";
import type { WordList } from "../../engine/words/word-list.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import { addressIn, loadWords } from "../lists/load.ts";
import { randomId } from "../platform/ids.ts";
import type { GameRows } from "./formats.ts";

export const seriesOf = (list: WordList): string => `list/${list.id ?? list.contents.name}`;

/** Plans a game, loads the words of its length and opens it. Nothing is stored. */
export async function openGame(
  env: Env,
  settings: LessonSettings,
  list: WordList,
  recent: readonly string[] = [],
): Promise<ApiResult<GameRows>> {
  const plan = planGame(settings, list, randomId(), recent);
  if (!plan.ok) return plan;
  const address = addressIn(list, plan.value.length);
  const game = Game.open(plan.value, await loadWords(env, address));
  if (!game.ok) return game;
  const { contents, hasWords, inlineText } = address;
  const { record } = game.value;
  const stored = {
    version: 2,
    record,
    contents,
    hasWords,
    series: seriesOf(list),
    recent,
    movedAt: Date.now(),
  } as const;
  return ok({ stored, inlineText: inlineText() });
}
