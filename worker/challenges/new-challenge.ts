import { fail, ok } from "../../engine/result.ts";
import { composeDaily, dailyLength } from "../../engine/rules/daily.ts";
import { builtInList, DEFAULT_LIST } from "../../engine/words/built-in.ts";
import { labelOf } from "../../engine/words/labels.ts";
import type { WordList } from "../../engine/words/word-list.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { ChallengeRequest } from "../../protocol/schemas/challenge-schemas.ts";
import type { Env } from "../env.ts";
import { openGame } from "../games/open-game.ts";
import type { StoredChallenge } from "../objects/formats.ts";
import { addressIn, loadWords } from "../words/load.ts";
import { resolveWords, type SkippedWords } from "../words/word-source.ts";
import { DEFAULT_TITLE } from "./call-challenge.ts";

/** Everything that a new challenge's object will store, but for its owner's token. */
export async function composeChallenge(
  env: Env,
  request: ChallengeRequest,
): Promise<ApiResult<{ stored: StoredChallenge; notes: SkippedWords }>> {
  const { title, conceal = false, list: _list, words: _words, lang: _lang, ...settings } = request;
  if (settings.xray && (conceal || settings.answer !== undefined)) {
    const detail = `"xray" would give away what "${conceal ? "conceal" : "answer"}" hides.`;
    return fail("conflicting_fields", detail, { field: "xray" });
  }
  const resolved = await resolveWords(env, request);
  if (!resolved.ok) return resolved;
  const { list, notes } = resolved.value;
  // A trial game, so that bad settings fail for the challenge's maker and not for its players.
  const trial = await openGame(env, settings, list);
  if (!trial.ok) return trial;
  const stored: StoredChallenge = {
    version: 1,
    title: labelOf(title, DEFAULT_TITLE),
    conceal,
    lang: list.lang,
    settings,
    list: list.id ?? list,
    single: settings.answer !== undefined,
  };
  return ok({ stored, notes });
}

/** The list is stored whole, naming its contents, so that a new dictionary cannot change the puzzle. */
export async function composeDailyChallenge(env: Env, date: string): Promise<StoredChallenge> {
  const list = builtInList(DEFAULT_LIST) as WordList;
  const { lexicon } = await loadWords(env, addressIn(list, dailyLength(date)));
  const { pattern, par, lives } = composeDaily(date, lexicon);
  return {
    version: 1,
    title: `Daily puzzle ${date}`,
    conceal: false,
    lang: list.lang,
    settings: { mode: "ruthless", start: { pattern }, lives },
    list,
    single: true,
    daily: { date, par: { atLeast: par, atMost: par } },
  };
}
