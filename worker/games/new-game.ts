import { fail, ok } from "../../engine/result.ts";
import type { GameRecord } from "../../engine/rules/record.ts";
import type { Settings } from "../../engine/rules/types.ts";
import type { WordList } from "../../engine/words/word-list.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import { callChallenge } from "../challenges/call-challenge.ts";
import type { Env } from "../env.ts";
import type { OpenChallenge } from "../objects/challenge-object.ts";
import type { StoredGame } from "../objects/formats.ts";
import { resolveWords, type SkippedWords, type WordSource } from "../words/word-source.ts";
import { callGame } from "./call-game.ts";
import { openGame } from "./open-game.ts";

export interface NewGameRequest extends Settings, WordSource {
  challenge?: string;
  after?: string;
}

/** What a game is made from, whether the request gave it or a challenge did. */
interface Recipe {
  settings: Settings;
  list: WordList;
  series: string;
  notes: SkippedWords;
  marks: Partial<GameRecord>;
}

async function challengeRecipe(env: Env, id: string): Promise<ApiResult<Recipe>> {
  const found = await callChallenge<OpenChallenge>(env, id, (challenge, date) => challenge.open(id, date));
  if (!found.ok) return found;
  const { settings, list, conceal, daily } = found.value;
  const marks = { challenge: id, hidesList: !daily, ...(conceal && { mystery: true }) };
  return ok({ settings, list, series: `challenge/${id}`, notes: {}, marks });
}

async function recipeFor(
  env: Env,
  { challenge, after: _, ...settings }: NewGameRequest,
): Promise<ApiResult<Recipe>> {
  if (challenge !== undefined) {
    const [field] = Object.keys(settings);
    if (field === undefined) return challengeRecipe(env, challenge);
    return fail("conflicting_fields", `"challenge" sets everything, so "${field}" cannot go with it.`, {
      field,
    });
  }
  const resolved = await resolveWords(env, settings);
  if (!resolved.ok) return resolved;
  const { list, notes } = resolved.value;
  return ok({ settings, list, series: `list/${list.id ?? list.contents.name}`, notes, marks: {} });
}

/** Everything that a new game's object will store. */
export async function composeGame(
  env: Env,
  request: NewGameRequest,
): Promise<ApiResult<{ stored: StoredGame; inlineText: string; notes: SkippedWords }>> {
  const recipe = await recipeFor(env, request);
  if (!recipe.ok) return recipe;
  const { settings, list, series, notes, marks } = recipe.value;

  const recent =
    request.after === undefined
      ? ok([])
      : await callGame<readonly string[]>(env, request.after, (game) => game.recentAfter(series));
  if (!recent.ok) {
    const reason = recent.code === "game_not_found" ? "there is no such game" : recent.detail;
    return fail("invalid_after", `"after" cannot be used: ${reason}.`, { field: "after" });
  }
  const opened = await openGame(env, settings, list, recent.value);
  if (!opened.ok) return opened;

  const { record, address } = opened.value;
  const { contents, hasWords } = address;
  const stored: StoredGame = {
    version: 1,
    record: { ...record, ...marks },
    contents,
    hasWords,
    series,
    recent: recent.value,
    movedAt: Date.now(),
  };
  return ok({ stored, inlineText: address.inlineText(), notes });
}
