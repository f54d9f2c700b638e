import { ok } from "../../engine/result.ts";
import { openGame } from "../../engine/rules/opening.ts";
import type { GameRecord } from "../../engine/rules/record.ts";
import { planGame } from "../../engine/rules/settings.ts";
import type { Settings } from "../../engine/rules/types.ts";
import { alphabetWith } from "../../engine/words/alphabet.ts";
import type { WordList } from "../../engine/words/word-list.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { Env } from "../env.ts";
import { randomId } from "../ids.ts";
import { addressIn, loadShelf, type ShelfAddress } from "../words/load.ts";

/** Plans a game, loads the words of its length and opens it. Nothing is stored. */
export async function setUpGame(
  env: Env,
  settings: Settings,
  list: WordList,
  recent: readonly string[] = [],
): Promise<ApiResult<{ record: GameRecord; address: ShelfAddress }>> {
  const alphabet = alphabetWith(list.letters);
  const plan = planGame(settings, { alphabet, lengths: list.lengths, entropy: randomId(), recent });
  if (!plan.ok) return plan;
  const address = addressIn(list, plan.value.length);
  const table = openGame(plan.value, await loadShelf(env, address));
  return table.ok ? ok({ record: { ...table.value.game, list: list.id }, address }) : table;
}
