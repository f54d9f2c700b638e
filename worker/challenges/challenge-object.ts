import { fail, ok } from "../../engine/result.ts";
import { MAX_PLAYERS } from "../../protocol/limits.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { ChallengeRequest, DailySummary } from "../../protocol/schemas/challenge-schemas.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import type { Player, PlayerGame, Standings } from "../../protocol/schemas/player-schemas.ts";
// biome-ignore lint/style/noRestrictedImports: a daily puzzle is still kept as a challenge
import { countDailyGame, readSummary } from "../daily/summary.ts";
import type { Outcome, Report } from "../games/formats.ts";
import type { SkippedWords } from "../lists/word-source.ts";
import { runAlarm } from "../platform/alarm.ts";
import { bytesOfRows, type Pay } from "../platform/budget.ts";
import { ID_LENGTH, randomId } from "../platform/ids.ts";
import { readStored, writeStored } from "../platform/stored.ts";
import { StoringObject } from "../platform/storing-object.ts";
import { digest, refuseToken } from "../platform/tokens.ts";
import { challengeNotFound, playerNotFound } from "./call-challenge.ts";
import type { RaceResult, StoredChallenge } from "./formats.ts";
import { composeChallenge, composeDailyChallenge } from "./new-challenge.ts";
import { currentGame, startNextGame } from "./next-game.ts";
import {
  type ChallengeView,
  hasStandings,
  type OpenChallenge,
  openChallenge,
  sourceOf,
  viewChallenge,
} from "./open-challenge.ts";
import { resultsCsv, resultsOf, standingsOf, viewPlayer } from "./results.ts";
import { Roster } from "./roster.ts";

type Saved = ApiResult<ChallengeView & SkippedWords>;

/** One challenge and its players. It is an object rather than a KV entry so that its link works, and stops working, at once. */
export class ChallengeObject extends StoringObject {
  readonly #roster = new Roster(this.ctx.storage);

  async create(id: string, token: string, request: ChallengeRequest, pay: Pay): Promise<Saved> {
    return this.#save(id, request, await digest(token), true, pay);
  }

  async edit(id: string, token: string, request: ChallengeRequest, pay: Pay): Promise<Saved> {
    const owned = await this.#owned(id, token);
    if (!owned.ok) return owned;
    if (Object.keys(request).length > 0) return this.#save(id, request, owned.value.tokenDigest, false, pay);
    return fail(
      "invalid_field",
      "The body is empty, and would replace the whole challenge. Start from its /source.",
    );
  }

  async open(id: string): Promise<ApiResult<OpenChallenge>> {
    const stored = this.#stored();
    return stored ? openChallenge(this.env, stored) : challengeNotFound(id);
  }

  async view(id: string): Promise<ApiResult<ChallengeView>> {
    const opened = await this.open(id);
    return opened.ok ? ok(viewChallenge(id, opened.value)) : opened;
  }

  async source(id: string, token: string): Promise<ApiResult<ChallengeRequest>> {
    const owned = await this.#owned(id, token);
    return owned.ok ? ok(sourceOf(owned.value)) : owned;
  }

  async remove(id: string, token: string): Promise<ApiResult<null>> {
    const owned = await this.#owned(id, token, this.env.ADMIN_TOKEN);
    if (!owned.ok) return owned;
    await this.ctx.storage.deleteAll();
    return ok(null);
  }

  /** A day's puzzle as stored. It is made when it is first asked for. */
  async puzzle(date: string): Promise<string> {
    const composed = this.#stored() ?? (await composeDailyChallenge(this.env, date));
    if (!this.#stored()) writeStored(this.ctx.storage, composed);
    return JSON.stringify(composed);
  }

  summary(): ApiResult<DailySummary> {
    return ok(readSummary(this.ctx.storage));
  }

  async join(id: string, playerId: string, name?: string): Promise<ApiResult<Player>> {
    const [opened, playerDigest] = await Promise.all([this.open(id), digest(playerId)]);
    if (!opened.ok) return opened;
    if (!this.#stored()) return challengeNotFound(id);
    const player = this.#roster.join(playerDigest, name);
    if (player) return ok(viewPlayer(playerId, player, opened.value));
    const detail = `This challenge has its ${MAX_PLAYERS.toLocaleString("en")} players. Its owner can remove some, or copy it.`;
    return fail("challenge_full", detail, { values: { limit: MAX_PLAYERS } });
  }

  async player(playerId: string): Promise<ApiResult<Player>> {
    const key = this.#roster.find(await digest(playerId))?.key ?? "";
    const [lesson] = await Promise.all([this.#lesson(), currentGame(this.env, this.#roster, key)]);
    const player = this.#roster.get(key);
    return player ? ok(viewPlayer(playerId, player, lesson)) : playerNotFound();
  }

  async nextGame(playerId: string): Promise<ApiResult<PlayerGame>> {
    const game = await this.#nextGame(playerId);
    if (!game.ok) return game;
    const player = await this.player(playerId);
    return player.ok ? ok({ ...game.value, player: player.value }) : player;
  }

  async #nextGame(playerId: string): Promise<ApiResult<Game>> {
    const key = this.#roster.find(await digest(playerId))?.key;
    if (!key) return playerNotFound();
    const game = await currentGame(this.env, this.#roster, key);
    if (game) return ok(game);
    const id = playerId.slice(0, ID_LENGTH);
    const opened = await this.open(id);
    if (opened.ok) return startNextGame(this.env, this.#roster, key, id, opened.value);
    return opened.code === "list_deleted" ? opened : playerNotFound();
  }

  /** Takes a finished game's outcome. Safe to repeat. */
  async report({ game, player }: Report, outcome: Outcome): Promise<ApiResult<null>> {
    if (player) this.#roster.record(player, game, outcome);
    else countDailyGame(this.ctx.storage, await digest(game), outcome);
    return ok(null);
  }

  /** Takes the races of a room that this challenge's owner opened. Safe to repeat. */
  recordRaces(results: RaceResult[]): ApiResult<null> {
    if (this.#stored()) for (const result of results) this.#roster.recordRace(result);
    return ok(null);
  }

  /** As text, so that the Worker only passes it on. */
  async results(id: string, token: string, asCsv: boolean): Promise<ApiResult<string>> {
    const owned = await this.#owned(id, token);
    if (!owned.ok) return owned;
    const lesson = await this.#lesson();
    const players = this.#roster.all();
    return ok(asCsv ? resultsCsv(players, lesson) : `${JSON.stringify(resultsOf(players, lesson))}\n`);
  }

  async standings(id: string): Promise<ApiResult<Standings>> {
    const stored = this.#stored();
    if (!stored) return challengeNotFound(id);
    if (!hasStandings(stored))
      return fail("standings_hidden", "Only this challenge's owner may see its results.");
    const lesson = await this.#lesson();
    return ok(standingsOf(this.#roster.all(), lesson));
  }

  async removePlayer(id: string, token: string, key: string): Promise<ApiResult<null>> {
    const owned = await this.#owned(id, token);
    if (!owned.ok) return owned;
    return this.#roster.remove(key) ? ok(null) : playerNotFound();
  }

  override alarm(): Promise<void> {
    return runAlarm(this.ctx.storage, () => this.#roster.eraseExpired());
  }

  protected override restoreAlarm(): Promise<void> {
    return this.alarm();
  }

  #stored(): StoredChallenge | undefined {
    return readStored<StoredChallenge>(this.ctx.storage, 2);
  }

  async #save(
    id: string,
    request: ChallengeRequest,
    tokenDigest: string | undefined,
    isNew: boolean,
    pay: Pay,
  ): Promise<Saved> {
    const [composed, senderDigest] = await Promise.all([
      composeChallenge(this.env, request),
      digest(randomId()),
    ]);
    if (!composed.ok) return composed;
    const { stored, notes, sender } = composed.value;
    const refusal = await pay({ kind: "challenge", id, bytes: bytesOfRows(stored) });
    if (refusal) return refusal;
    const before = this.#stored();
    if (!before && !isNew) return challengeNotFound(id);
    if (before?.rematch?.of !== stored.rematch?.of)
      this.#roster.replaceSender(senderDigest, request.name, sender);
    writeStored(this.ctx.storage, { ...stored, tokenDigest });
    const seen = await this.view(id);
    return seen.ok ? ok({ ...seen.value, ...notes }) : seen;
  }

  /** Results outlast the challenge's list. */
  async #lesson(): Promise<OpenChallenge | undefined> {
    const opened = await this.open("");
    return opened.ok ? opened.value : undefined;
  }

  async #owned(id: string, token: string, ADMIN_TOKEN?: string): Promise<ApiResult<StoredChallenge>> {
    const stored = this.#stored();
    if (!stored) return challengeNotFound(id);
    if (stored.daily) return fail("wrong_token", "A daily puzzle has no owner, and no token.");
    return (await refuseToken({ ADMIN_TOKEN }, token, stored.tokenDigest)) ?? ok(stored);
  }
}
