import type { Env } from "../env.ts";
import { alphabetWith } from "../game/alphabet.ts";
import { openGame } from "../game/opening.ts";
import { ok, type Result } from "../game/problems.ts";
import type { GameRecord } from "../game/record.ts";
import { planGame } from "../game/settings.ts";
import type { Settings } from "../game/types.ts";
import type { WordList } from "../lists/word-list.ts";
import { randomId } from "./ids.ts";
import { addressIn, loadShelf, type ShelfAddress } from "./shelves.ts";

/** Plans a game, loads the words of its length and opens it. Nothing is stored. */
export async function setUpGame(
  env: Env,
  settings: Settings,
  list: WordList,
  recent: readonly string[] = [],
): Promise<Result<{ record: GameRecord; address: ShelfAddress }>> {
  const alphabet = alphabetWith(list.letters);
  const plan = planGame(settings, { alphabet, lengths: list.lengths, entropy: randomId(), recent });
  if (!plan.ok) return plan;
  const address = addressIn(list, plan.value.length);
  const table = openGame(plan.value, await loadShelf(env, address));
  return table.ok ? ok({ record: { ...table.value.game, list: list.id }, address }) : table;
}
