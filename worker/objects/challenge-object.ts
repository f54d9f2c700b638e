import { DurableObject } from "cloudflare:workers";
import { fail, ok } from "../../engine/result.ts";
import { composeDaily, dailyLength } from "../../engine/rules/daily.ts";
import type { Settings } from "../../engine/rules/types.ts";
import { builtInList, DEFAULT_LIST } from "../../engine/words/built-in.ts";
import { labelOf } from "../../engine/words/labels.ts";
import type { WordList } from "../../engine/words/word-list.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import {
  type ChallengeView,
  challengeNotFound,
  DEFAULT_TITLE,
  viewChallenge,
} from "../challenges/call-challenge.ts";
import type { Env } from "../env.ts";
import { setUpGame } from "../games/open-game.ts";
import { digest, refuseToken } from "../tokens.ts";
import { findList } from "../words/find-list.ts";
import { addressIn, loadLexicon } from "../words/load.ts";
import { resolveWords, type SkippedWords, type WordSource } from "../words/word-source.ts";
import { readStored, type StoredChallenge, writeStored } from "./formats.ts";

export interface NewChallengeRequest extends Settings, WordSource {
  title?: string;
  conceal?: boolean;
}

/** A challenge with its list looked up. It holds the secrets, so it goes only to other objects. */
export interface OpenChallenge extends StoredChallenge {
  list: WordList;
}

/** One challenge. It is an object rather than a KV entry so that its link works, and stops working, at once. */
export class ChallengeObject extends DurableObject<Env> {
  async create(
    id: string,
    token: string,
    request: NewChallengeRequest,
  ): Promise<ApiResult<ChallengeView & SkippedWords>> {
    const { title, conceal = false, list: _list, words: _words, lang: _lang, ...settings } = request;
    if (settings.xray && (conceal || settings.answer !== undefined)) {
      const detail = `"xray" would give away what "${conceal ? "conceal" : "answer"}" hides.`;
      return fail("conflicting_fields", detail, { field: "xray" });
    }
    const resolved = await resolveWords(this.env, request);
    if (!resolved.ok) return resolved;
    const { list, notes } = resolved.value;
    // A trial game, so that bad settings fail for the challenge's maker and not for its players.
    const trial = await setUpGame(this.env, settings, list);
    if (!trial.ok) return trial;

    const stored: StoredChallenge = {
      version: 1,
      title: labelOf(title, DEFAULT_TITLE),
      conceal,
      lang: list.lang,
      settings,
      list: list.id ?? list,
      single: settings.answer !== undefined,
      tokenDigest: await digest(token),
    };
    writeStored(this.ctx.storage, stored);
    return ok({ ...viewChallenge(id, stored), ...notes });
  }

  /** `date` is given for a daily puzzle, which is made and stored when it is first asked for. */
  async open(id: string, date?: string): Promise<ApiResult<OpenChallenge>> {
    const stored = this.#stored() ?? (date === undefined ? undefined : await this.#storeDaily(date));
    if (!stored) return challengeNotFound(id);
    const list = typeof stored.list === "string" ? await findList(this.env, stored.list) : ok(stored.list);
    return list.ok
      ? ok({ ...stored, list: list.value })
      : fail("list_deleted", "The owner of this challenge's word list has deleted it.");
  }

  async view(id: string, date?: string): Promise<ApiResult<ChallengeView>> {
    const opened = await this.open(id, date);
    return opened.ok ? ok(viewChallenge(id, opened.value)) : opened;
  }

  async remove(id: string, token: string): Promise<ApiResult<null>> {
    const stored = this.#stored();
    if (!stored) return challengeNotFound(id);
    if (stored.daily) return fail("wrong_token", "A daily puzzle has no token, and cannot be deleted.");
    const refusal = await refuseToken(this.env, token, stored.tokenDigest);
    if (refusal) return refusal;
    await this.ctx.storage.deleteAll();
    return ok(null);
  }

  #stored(): StoredChallenge | undefined {
    return readStored<StoredChallenge>(this.ctx.storage);
  }

  /** The list is stored whole, naming its contents, so that a new dictionary cannot change the puzzle. */
  async #storeDaily(date: string): Promise<StoredChallenge> {
    const list = builtInList(DEFAULT_LIST) as WordList;
    const lexicon = await loadLexicon(this.env, addressIn(list, dailyLength(date)));
    const storedMeanwhile = this.#stored();
    if (storedMeanwhile) return storedMeanwhile;
    const { pattern, par, lives } = composeDaily(date, lexicon);
    const stored: StoredChallenge = {
      version: 1,
      title: `Daily puzzle ${date}`,
      conceal: false,
      lang: list.lang,
      settings: { mode: "ruthless", start: { pattern }, lives },
      list,
      single: true,
      daily: { date, par: { atLeast: par, atMost: par } },
    };
    writeStored(this.ctx.storage, stored);
    return stored;
  }
}
