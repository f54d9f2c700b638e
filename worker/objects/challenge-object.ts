import { DurableObject } from "cloudflare:workers";
import { fail, ok } from "../../engine/result.ts";
import type { WordList } from "../../engine/words/word-list.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { ChallengeRequest } from "../../protocol/schemas/challenge-schemas.ts";
import { type ChallengeView, challengeNotFound, viewChallenge } from "../challenges/call-challenge.ts";
import { composeChallenge, composeDailyChallenge } from "../challenges/new-challenge.ts";
import type { Env } from "../env.ts";
import { digest, refuseToken } from "../tokens.ts";
import { findList } from "../words/find-list.ts";
import type { SkippedWords } from "../words/word-source.ts";
import { readStored, type StoredChallenge, writeStored } from "./formats.ts";

/** A challenge with its list looked up. It holds the secrets, so it goes only to other objects. */
export interface OpenChallenge extends StoredChallenge {
  list: WordList;
}

/** One challenge. It is an object rather than a KV entry so that its link works, and stops working, at once. */
export class ChallengeObject extends DurableObject<Env> {
  async create(
    id: string,
    token: string,
    request: ChallengeRequest,
  ): Promise<ApiResult<ChallengeView & SkippedWords>> {
    const composed = await composeChallenge(this.env, request);
    if (!composed.ok) return composed;
    const { stored, notes } = composed.value;
    writeStored(this.ctx.storage, { ...stored, tokenDigest: await digest(token) });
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

  async #storeDaily(date: string): Promise<StoredChallenge> {
    const composed = await composeDailyChallenge(this.env, date);
    if (!this.#stored()) writeStored(this.ctx.storage, composed);
    return composed;
  }
}
