import { fail, ok } from "../../engine/result.ts";
import type { GameView } from "../../engine/rules/types.ts";
import type { Entry } from "../../engine/words/entries.ts";
import { MAX_PLAYERS } from "../../protocol/limits.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { ChallengeRequest } from "../../protocol/schemas/challenge-schemas.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import type { Player, PlayerGame, Standings } from "../../protocol/schemas/player-schemas.ts";
import { createOwnGame } from "../games/call-game.ts";
import type { Outcome } from "../games/formats.ts";
import { GameHolder } from "../games/game-holder.ts";
import { ofChallenge, recentIn, seriesOfChallenge } from "../games/new-game.ts";
import type { SkippedWords } from "../lists/word-source.ts";
import { runAlarm, setAlarmBy } from "../platform/alarm.ts";
import type { Pay } from "../platform/budget.ts";
import { holderOf, ID_LENGTH, randomId } from "../platform/ids.ts";
import { playerExpiry } from "../platform/retention.ts";
import { digest, refuseToken } from "../platform/tokens.ts";
import { challengeNotFound, playerNotFound } from "./call-challenge.ts";
import { dealGame } from "./deal.ts";
import type { RaceResult, StoredChallenge } from "./formats.ts";
import { ChallengeGames } from "./games.ts";
import { composeChallenge, withListedEntries } from "./new-challenge.ts";
import { findPlayer, nextGame, noteLastGames } from "./next-game.ts";
import {
  type ChallengeView,
  findListOf,
  type OpenChallenge,
  openChallenge,
  showsStandings,
  sourceOf,
  viewChallenge,
} from "./open-challenge.ts";
import { resultsCsv, resultsOf, standingsOf, viewPlayer } from "./results.ts";
import { Roster } from "./roster.ts";
import { ChallengeStore } from "./store.ts";

type Saved = ApiResult<ChallengeView & SkippedWords>;

/** One challenge, with its players and their games. It is an object rather than a KV entry so that its link works, and stops working, at once. */
export class ChallengeObject extends GameHolder {
  readonly #store = new ChallengeStore(this.ctx.storage);
  readonly #roster = new Roster(this.ctx.storage);
  protected readonly games = new ChallengeGames(this.env, this.#store, this.#roster);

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
    const stored = this.#store.challenge;
    if (!stored) return challengeNotFound(id);
    const list = await findListOf(this.env, stored);
    if (!list.ok) return list;
    const migrated = await withListedEntries(this.env, stored, list.value);
    // An edit or a deletion may have come while this waited.
    if (stored !== this.#store.challenge) return this.open(id);
    if (migrated !== stored) this.#store.write(migrated);
    return ok(openChallenge(migrated, list.value));
  }

  async view(id: string): Promise<ApiResult<ChallengeView>> {
    const opened = await this.open(id);
    return opened.ok ? ok(viewChallenge(id, opened.value)) : opened;
  }

  /** For a room, whose round may have begun before an edit. */
  entries(id: string, revision: number): ApiResult<Entry[]> {
    const entries = this.#store.entriesAt(revision);
    return entries ? ok(entries) : challengeNotFound(id);
  }

  async source(id: string, token: string): Promise<ApiResult<ChallengeRequest>> {
    const owned = await this.#owned(id, token);
    return owned.ok ? ok(sourceOf(owned.value)) : owned;
  }

  /** Games in progress play on until they expire, unless it is the admin token that deletes. */
  async remove(id: string, token: string): Promise<ApiResult<null>> {
    const [owned, tokenDigest] = await Promise.all([
      this.#owned(id, token, this.env.ADMIN_TOKEN),
      digest(token),
    ]);
    if (!owned.ok) return owned;
    if (tokenDigest !== owned.value.tokenDigest || this.games.inProgress().length === 0) await this.erase();
    else if (this.#store.challenge) {
      this.#roster.eraseAll();
      this.games.eraseFinished();
      this.#store.deleteRecord();
    }
    return ok(null);
  }

  async join(id: string, playerId: string, name?: string): Promise<ApiResult<Player>> {
    const playerDigest = await digest(playerId);
    const opened = await this.open(id);
    if (!opened.ok) return opened;
    const player = this.#roster.join(playerDigest, name);
    await setAlarmBy(this.ctx.storage, playerExpiry(Date.now()));
    if (player) return ok(viewPlayer(playerId, player, opened.value));
    const detail = `This challenge has its ${MAX_PLAYERS.toLocaleString("en")} players. Its owner can remove some, or copy it.`;
    return fail("challenge_full", detail, { values: { limit: MAX_PLAYERS } });
  }

  async player(playerId: string): Promise<ApiResult<Player>> {
    const challenge = await this.#openIfPossible();
    const found = await findPlayer(this.games, playerId);
    return found ? ok(viewPlayer(playerId, found.player, challenge)) : playerNotFound();
  }

  nextGame(playerId: string, pay: Pay): Promise<ApiResult<PlayerGame>> {
    return nextGame(this.games, playerId, pay, () => this.open(playerId.slice(0, ID_LENGTH)));
  }

  /** Starts a game that counts in no results. A lesson's stays with its entries, and any other gets an object of its own. */
  async gameWithoutPlayer(id: string, secret: string, pay: Pay, after?: string): Promise<ApiResult<Game>> {
    const recent = await recentIn(this.env, seriesOfChallenge(id), after);
    const opened = await this.open(id);
    if (!opened.ok) return opened;
    const dealt = recent.ok
      ? await dealGame(this.env, opened.value, { isRound: false, answers: recent.value })
      : recent;
    if (!dealt.ok) return dealt;
    const game = ofChallenge(id, dealt.value);
    if (!game.stored.hand)
      return createOwnGame<GameView>(this.env, secret, (own) => own.begin(secret, game, pay));
    return this.games.addUncounted(id, secret, game, pay);
  }

  /** Takes the outcome of a game that 1.1.0 began in an object of its own. Idempotent. */
  report(playerKey: string, game: string, outcome: Outcome): void {
    this.#roster.addReported(playerKey, game, outcome);
  }

  /** Takes the races of a room that this challenge's owner opened. Idempotent. */
  async recordRaces(results: RaceResult[]): Promise<ApiResult<null>> {
    if (!this.#store.challenge) return ok(null);
    for (const result of results) this.#roster.addRace(result);
    await setAlarmBy(this.ctx.storage, playerExpiry(Date.now()));
    return ok(null);
  }

  /** As text, so that the Worker only passes it on. */
  async results(id: string, token: string, asCsv: boolean): Promise<ApiResult<string>> {
    const owned = await this.#owned(id, token);
    if (!owned.ok) return owned;
    const challenge = await this.#openIfPossible();
    const players = this.#roster.all();
    return ok(asCsv ? resultsCsv(players, challenge) : `${JSON.stringify(resultsOf(players, challenge))}\n`);
  }

  async standings(id: string): Promise<ApiResult<Standings>> {
    const stored = this.#store.challenge;
    if (!stored) return challengeNotFound(id);
    if (!showsStandings(stored))
      return fail("standings_hidden", "Only this challenge's owner may see its results.");
    const challenge = await this.#openIfPossible();
    return ok(standingsOf(this.#roster.all(), challenge));
  }

  async removePlayer(id: string, token: string, key: string): Promise<ApiResult<null>> {
    const owned = await this.#owned(id, token);
    if (!owned.ok) return owned;
    return this.#roster.remove(key) ? ok(null) : playerNotFound();
  }

  /** Releases up to 1.1.0 kept each daily puzzle in an object of this class. Its own object takes these rows over. */
  dailyRows(): { record?: string; summary?: string } {
    const { kv } = this.ctx.storage;
    return { record: kv.get("record"), summary: kv.get("summary") };
  }

  override holds(id: string): boolean {
    return holderOf(id) ? this.games.find(id) !== undefined : super.holds(id);
  }

  override async purge(id: string): Promise<void> {
    if (holderOf(id)) this.games.purge(id);
    else await this.erase();
  }

  override async erase(): Promise<void> {
    await super.erase();
    this.#store.forget();
  }

  protected override restoreAlarm(): Promise<void> {
    return this.alarm();
  }

  override alarm(): Promise<void> {
    return runAlarm(this.ctx.storage, async () => {
      const next = Math.min(this.#roster.eraseExpired(), this.games.eraseExpired());
      if (Number.isFinite(next)) await this.ctx.storage.setAlarm(next);
      else if (!this.#store.challenge) await this.erase();
    });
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
    const { stored, list, notes, sender } = composed.value;
    // Another edit may add a revision while this one waits to pay.
    for (let paid = 0; paid < this.#store.bytesWith(stored); ) {
      paid = this.#store.bytesWith(stored);
      const refusal = await pay({ kind: "challenge", id, bytes: paid });
      if (refusal) return refusal;
    }
    const before = this.#store.challenge;
    if (!before && !isNew) return challengeNotFound(id);
    if (before?.rematch?.of !== stored.rematch?.of)
      this.#roster.replaceSender(senderDigest, request.name, sender);
    this.#store.replace({ ...stored, tokenDigest });
    const challenge = openChallenge(stored, list);
    noteLastGames(this.games, id, challenge);
    // A challenge with no players has no alarm, which would otherwise erase its old revisions.
    this.games.eraseExpired();
    if (sender) await setAlarmBy(this.ctx.storage, playerExpiry(Date.now()));
    return ok({ ...viewChallenge(id, challenge), ...notes });
  }

  /** Nothing once the challenge's list is deleted, which its results outlast. */
  async #openIfPossible(): Promise<OpenChallenge | undefined> {
    const opened = await this.open("");
    return opened.ok ? opened.value : undefined;
  }

  async #owned(id: string, token: string, ADMIN_TOKEN?: string): Promise<ApiResult<StoredChallenge>> {
    const stored = this.#store.challenge;
    if (!stored) return challengeNotFound(id);
    return (await refuseToken({ ADMIN_TOKEN }, token, stored.tokenDigest)) ?? ok(stored);
  }
}
