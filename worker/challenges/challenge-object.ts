import { fail, ok } from "../../engine/result.ts";
import { type Challenge, hasSecretWords } from "../../engine/rules/challenge.ts";
import type { GameView } from "../../engine/rules/types.ts";
import type { Entry } from "../../engine/words/entries.ts";
import type { ApiFailure, ApiResult } from "../../protocol/problems.ts";
import type { ChallengeRequest } from "../../protocol/schemas/challenge-schemas.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import type {
  Player,
  PlayerGame,
  PlayerRequest,
  Results,
  Standings,
} from "../../protocol/schemas/player-schemas.ts";
import { createOwnGame } from "../games/call-game.ts";
import type { GameResult } from "../games/formats.ts";
import { GameHolder } from "../games/game-holder.ts";
import { ofChallenge, recentIn, seriesOfChallenge } from "../games/new-game.ts";
import type { SkippedWords } from "../lists/word-source.ts";
import { runAlarm, setAlarmBy } from "../platform/alarm.ts";
import type { Pay } from "../platform/budget.ts";
import { holderOf, ID_LENGTH, randomId } from "../platform/ids.ts";
import { refuseName, shownName } from "../platform/names.ts";
import { playerExpiry } from "../platform/retention.ts";
import { digest, refuseToken } from "../platform/tokens.ts";
import { challengeNotFound, playerNotFound } from "./call-challenge.ts";
import { dealGame } from "./deal.ts";
import type { RaceResult, StoredChallenge } from "./formats.ts";
import { ChallengeGames } from "./games.ts";
import { join } from "./join.ts";
import { composeChallenge, withListedEntries } from "./new-challenge.ts";
import { findPlayer, nextGame, noteLastGames } from "./next-game.ts";
import {
  type ChallengeView,
  closedChallenge,
  etagOf,
  findListOf,
  matchesEtag,
  type OpenChallenge,
  openChallenge,
  showsStandings,
  sourceOf,
  viewChallenge,
} from "./open-challenge.ts";
import { resultsOf, standingsOf, viewPlayer } from "./results.ts";
import { resultsCsv } from "./results-csv.ts";
import { GUESTS, Roster, type Row } from "./roster.ts";
import { ChallengeStore } from "./store.ts";

export type SavedChallenge = ChallengeView & SkippedWords & { etag: string };
type Saved = ApiResult<SavedChallenge>;

const CHANGED = fail(
  "changed",
  "The challenge has been edited since. Read its /source again, and edit that.",
);

/** One challenge, with its players and their games. It is an object rather than a KV entry so that its link works, and stops working, at once. */
export class ChallengeObject extends GameHolder {
  readonly #store = new ChallengeStore(this.ctx.storage);
  readonly #roster = new Roster(this.ctx.storage);
  protected readonly games = new ChallengeGames(this.env, this.#store, this.#roster);

  async create(id: string, token: string, request: ChallengeRequest, pay: Pay): Promise<Saved> {
    return this.#save(id, request, await digest(token), pay, () => undefined);
  }

  async edit(
    id: string,
    token: string,
    request: ChallengeRequest,
    pay: Pay,
    ifMatch?: string,
  ): Promise<Saved> {
    const owned = await this.#owned(id, token);
    if (!owned.ok) return owned;
    if (ifMatch !== undefined && !matchesEtag(ifMatch, await etagOf(owned.value))) return CHANGED;
    const source = JSON.stringify(sourceOf(owned.value));
    const refuse = (present?: StoredChallenge): ApiFailure | undefined => {
      if (!present) return challengeNotFound(id);
      return ifMatch === undefined || JSON.stringify(sourceOf(present)) === source ? undefined : CHANGED;
    };
    if (Object.keys(request).length > 0) return this.#save(id, request, owned.value.tokenDigest, pay, refuse);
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

  async source(id: string, token: string): Promise<ApiResult<{ source: ChallengeRequest; etag: string }>> {
    const owned = await this.#owned(id, token);
    return owned.ok ? ok({ source: sourceOf(owned.value), etag: await etagOf(owned.value) }) : owned;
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

  async join(id: string, playerId: string, request: PlayerRequest): Promise<ApiResult<Player>> {
    const [playerDigest, rude] = await Promise.all([
      digest(playerId),
      refuseName(this.env, shownName(request.name)),
    ]);
    const opened = await this.open(id);
    if (!opened.ok) return opened;
    const joined = rude ?? join(this.games, opened.value, playerDigest, request);
    if (!joined.ok) return joined;
    const player = viewPlayer(playerId, joined.value, this.#roster.rowOf(joined.value), opened.value);
    await setAlarmBy(this.ctx.storage, playerExpiry(Date.now()));
    return ok(player);
  }

  async player(playerId: string): Promise<ApiResult<Player>> {
    const challenge = await this.#openIfPossible();
    const found = await findPlayer(this.games, playerId);
    return found ? ok(viewPlayer(playerId, found.player, found.row, challenge)) : playerNotFound();
  }

  nextGame(playerId: string, pay: Pay): Promise<ApiResult<PlayerGame>> {
    return nextGame(this.games, playerId, pay, () => this.open(playerId.slice(0, ID_LENGTH)));
  }

  /** Starts a game with no player. One on secret words stays here, for the owner to see. Any other gets its own object. */
  async gameWithoutPlayer(
    id: string,
    secret: string,
    pay: Pay,
    after?: string,
    token = "",
  ): Promise<ApiResult<Game>> {
    const recent = await recentIn(this.env, seriesOfChallenge(id), after);
    const opened = await this.open(id);
    if (!opened.ok) return opened;
    const dealt = recent.ok
      ? await dealGame(this.env, opened.value, { isRound: false, answers: recent.value })
      : recent;
    if (!dealt.ok) return dealt;
    const game = ofChallenge(id, dealt.value);
    if (!hasSecretWords(opened.value))
      return createOwnGame<GameView>(this.env, secret, (own) => own.begin(secret, game, pay));
    const isOwner = (await digest(token)) === this.#store.challenge?.tokenDigest;
    return this.games.addUncounted(id, secret, game, pay, isOwner);
  }

  /** Takes the result of a game that 1.1.0 began in an object of its own. Idempotent. */
  report(playerKey: string, game: string, result: GameResult): void {
    this.#roster.addReported(playerKey, game, result);
  }

  /** Takes the races of a room that this challenge's owner opened. Idempotent. */
  async recordRaces(results: RaceResult[]): Promise<ApiResult<null>> {
    if (!this.#store.challenge) return ok(null);
    for (const result of results) this.#roster.addRace(result);
    await setAlarmBy(this.ctx.storage, playerExpiry(Date.now()));
    return ok(null);
  }

  /** A room that the owner did not open shows its members the words too. */
  countRoomRound(): ApiResult<null> {
    if (this.#store.challenge) this.#roster.countRoomRound();
    return ok(null);
  }

  /** As text, so that the Worker only passes it on. */
  async results(id: string, token: string, asCsv: boolean): Promise<ApiResult<string>> {
    const owned = await this.#owned(id, token);
    if (!owned.ok) return owned;
    const challenge = await this.#openIfPossible();
    const results: Results = {
      players: resultsOf(this.#roster.rows(), challenge),
      roomRounds: this.#roster.roomRounds,
    };
    const words = challenge.kind === "entries" ? challenge.playable.map(({ word }) => word) : [];
    return ok(asCsv ? resultsCsv(results, words) : `${JSON.stringify(results)}\n`);
  }

  async standings(id: string): Promise<ApiResult<Standings>> {
    const stored = this.#store.challenge;
    if (!stored) return challengeNotFound(id);
    if (!showsStandings(stored))
      return fail("standings_hidden", "Only this challenge's owner may see its results.");
    const challenge = await this.#openIfPossible();
    return ok(standingsOf(this.#roster.rows(), challenge));
  }

  async removePlayer(id: string, token: string, key: string): Promise<ApiResult<null>> {
    const owned = await this.#owned(id, token);
    if (!owned.ok) return owned;
    const player = this.#roster.get(key);
    if (!player) return playerNotFound();
    this.#roster.remove(this.#roster.rowOf(player));
    return ok(null);
  }

  renamePlayer(id: string, token: string, key: string, name: string): Promise<ApiResult<string>> {
    return this.#changeRows(id, token, [key], ([row]) => this.#roster.rename(row, name));
  }

  mergePlayers(id: string, token: string, key: string, into: string): Promise<ApiResult<string>> {
    return this.#changeRows(id, token, [key, into], ([row, kept]) => this.#roster.merge(row, kept));
  }

  splitPlayer(id: string, token: string, key: string): Promise<ApiResult<string>> {
    return this.#changeRows(id, token, [key], ([row]) => this.#roster.split(row));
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

  /** `refuse` is given the challenge as it stands just before the write, since another request may have come first. */
  async #save(
    id: string,
    request: ChallengeRequest,
    tokenDigest: string | undefined,
    pay: Pay,
    refuse: (present?: StoredChallenge) => ApiFailure | undefined,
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
    const refusal = refuse(before);
    if (refusal) return refusal;
    if (before?.rematch?.of !== stored.rematch?.of)
      this.#roster.replaceSender(senderDigest, request.name, sender);
    this.#store.replace({ ...stored, tokenDigest });
    const challenge = openChallenge(stored, list);
    noteLastGames(this.games, id, challenge);
    // A challenge with no players has no alarm, which would otherwise erase its old revisions.
    this.games.eraseExpired();
    if (sender) await setAlarmBy(this.ctx.storage, playerExpiry(Date.now()));
    return ok({ ...viewChallenge(id, challenge), ...notes, etag: await etagOf(stored) });
  }

  /** Changes the rows with these keys for their owner, and gives the results. */
  async #changeRows(
    id: string,
    token: string,
    keys: string[],
    change: (rows: Row[]) => void,
  ): Promise<ApiResult<string>> {
    const owned = await this.#owned(id, token);
    if (!owned.ok) return owned;
    if (keys.includes(GUESTS))
      return fail("invalid_field", "The guests' row is no one player's. It can only be removed.");
    const players = keys.flatMap((key) => this.#roster.get(key) ?? []);
    if (players.length < keys.length) return playerNotFound();
    change(players.map((player) => this.#roster.rowOf(player)));
    return this.results(id, token, false);
  }

  /** Results outlast the challenge's list. */
  async #openIfPossible(): Promise<Challenge> {
    const opened = await this.open("");
    return opened.ok ? opened.value : closedChallenge(this.#store.challenge);
  }

  async #owned(id: string, token: string, ADMIN_TOKEN?: string): Promise<ApiResult<StoredChallenge>> {
    const stored = this.#store.challenge;
    if (!stored) return challengeNotFound(id);
    return (await refuseToken({ ADMIN_TOKEN }, token, stored.tokenDigest)) ?? ok(stored);
  }
}
