import { ok } from "../../engine/result.ts";
import { compact, expand } from "../../engine/rules/compact.ts";
import { entriesIn, withClues, withoutClues, wordsOfEntries } from "../../engine/rules/hand.ts";
import type { ListWords } from "../../engine/rules/list-words.ts";
import { findWords, positionOf } from "../../engine/rules/possible-words.ts";
import { type GameRecord, latest, statusOf } from "../../engine/rules/record.ts";
import { view } from "../../engine/rules/view.ts";
import type { Entry } from "../../engine/words/entries.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import type { GameWithWords, StoredGame, StoredHand } from "../games/formats.ts";
import type { GameStore } from "../games/game-holder.ts";
import { resultOf } from "../games/game-result.ts";
import { loadWordsOf } from "../games/new-game.ts";
import { setAlarmBy } from "../platform/alarm.ts";
import { bytesOfRows, type Pay } from "../platform/budget.ts";
import { ID_LENGTH, randomId } from "../platform/ids.ts";
import { PagedRows } from "../platform/paged-rows.ts";
import { expiryAfter, gameDays } from "../platform/retention.ts";
import { writeText } from "../platform/stored.ts";
import { challengeNotFound } from "./call-challenge.ts";
import type { CompactGame } from "./formats.ts";
import { GUESTS, type Roster } from "./roster.ts";
import type { ChallengeStore } from "./store.ts";

/** Every guess writes its game's whole page again. */
const PAGE_CHARACTERS = 16_000;
const WORDS_PREFIX = "words/";

const secretOf = (id: string): string => id.slice(ID_LENGTH);
const isPlaying = ({ record }: CompactGame): boolean => statusOf(expand(record)) === "playing";
const isOf = ({ player = "" }: CompactGame, players?: Set<string>): boolean => players?.has(player) ?? true;
const wordsKey = ({ contents, record }: CompactGame | StoredGame): string =>
  `${WORDS_PREFIX}${contents.name}/${record.length}`;

/** A lesson's game stores no clue, not even the one on show. */
function compactRecord(record: GameRecord, hand?: StoredHand): CompactGame["record"] {
  return compact(hand ? { ...withoutClues(record), clue: record.clue && "" } : record);
}

/** The games in a challenge's object. The id of each is the challenge's, followed by a secret. */
export class ChallengeGames implements GameStore {
  readonly #games: PagedRows<CompactGame>;

  constructor(
    readonly env: Env,
    readonly store: ChallengeStore,
    readonly roster: Roster,
  ) {
    this.#games = new PagedRows(store.storage, "games/", PAGE_CHARACTERS);
  }

  find(id: string): StoredGame | undefined {
    const game = this.#games.get(secretOf(id));
    if (!game) return undefined;
    const record = expand(game.record);
    return { ...game, record: game.hand ? withClues(record, this.#entriesOf(game.hand)) : record };
  }

  inlineText(game: StoredGame): string {
    return this.store.storage.kv.get<string>(wordsKey(game)) ?? "";
  }

  async loadWords(game: StoredGame): Promise<ListWords> {
    if (game.hand) return wordsOfEntries(this.#entriesOf(game.hand), game.record.letters);
    return loadWordsOf(this.env, game, () => this.inlineText(game));
  }

  /** The move that ends a player's game is committed together with its result. */
  async saveMove(id: string, record: GameRecord): Promise<void> {
    const game = this.#games.get(secretOf(id)) as CompactGame;
    this.#games.set(secretOf(id), { ...game, record: compactRecord(record, game.hand), movedAt: Date.now() });
    const result = resultOf(view(record));
    if (game.player && result) this.roster.addResult(game.player, result);
  }

  /** Stores a new game, unless a repeated call has done so already. Games on the same inline words share one row of them. */
  async add(id: string, { stored, inlineText }: GameWithWords, player?: string): Promise<void> {
    if (this.#games.get(secretOf(id))) return;
    const { storage } = this.store;
    if (inlineText !== "" && this.inlineText(stored) === "") writeText(storage, wordsKey(stored), inlineText);
    this.#games.set(secretOf(id), { ...stored, record: compactRecord(stored.record, stored.hand), player });
    await setAlarmBy(storage, this.#expiry(stored));
  }

  /** The lasting bytes that `add` would store. */
  bytesToAdd({ stored, inlineText }: GameWithWords): number {
    const record = { ...compactRecord(stored.record, stored.hand), book: undefined };
    return bytesOfRows(
      { ...stored, record },
      inlineText !== "" && this.inlineText(stored) === "" ? inlineText : "",
    );
  }

  /** `of` is the id of the challenge, or of any of its games. The owner sees a guest's game, but no branch, and none of their own. */
  async addUncounted(
    of: string,
    secret: string,
    game: GameWithWords,
    pay: Pay,
    isOwner = false,
  ): Promise<ApiResult<Game>> {
    const id = of.slice(0, ID_LENGTH) + secret;
    const { challenge } = this.store;
    const refusal = await pay({ kind: "game", id, bytes: this.bytesToAdd(game) });
    if (refusal) return refusal;
    if (challenge && !this.store.challenge) return challengeNotFound(of.slice(0, ID_LENGTH));
    const guests = isOwner || game.stored.record.branch ? undefined : this.roster.join(GUESTS);
    await this.add(id, game, guests?.key);
    return ok({ id, ...view((this.find(id) as StoredGame).record) });
  }

  /** Of these players, or else of everyone. It reads every row of games, so it is not for a move or a deal. */
  inProgress(players?: Set<string>): { secret: string; player: string; record: GameRecord }[] {
    const playing = [];
    for (const [secret, game] of this.#games.entries())
      if (isOf(game, players) && isPlaying(game))
        playing.push({ secret, player: game.player ?? "", record: expand(game.record) });
    return playing;
  }

  /** Whether a game's host holds one of these words, or could switch to it among a lesson's entries. */
  mayEndOn(secret: string, words: string[]): boolean {
    const { hand, record: stored } = this.#games.get(secret) as CompactGame;
    const record = expand(stored);
    if (!hand || record.mode === "normal") return words.includes(latest(record).target.spelling);
    const entries = this.#entriesOf(hand);
    const { lexicon } = wordsOfEntries(entries, record.letters);
    return findWords(positionOf(withClues(record, entries), lexicon), words).size > 0;
  }

  /** Erases a game, with any others that share its row of inline words, since that row is what is large. */
  purge(id: string): void {
    const game = this.#games.get(secretOf(id));
    if (game && this.store.storage.kv.get(wordsKey(game)))
      this.#keepOnly((other) => wordsKey(other) !== wordsKey(game));
    else this.#games.delete(secretOf(id));
  }

  /** Gives a game a new secret, and returns that. */
  move(secret: string): string {
    const next = randomId();
    this.#games.set(next, this.#games.get(secret) as CompactGame);
    this.#games.delete(secret);
    return next;
  }

  erase(secret: string): void {
    this.#games.delete(secret);
  }

  eraseOf(players: Set<string>): void {
    this.#keepOnly((game) => !isOf(game, players));
  }

  /** Of these players, or else of everyone. */
  eraseFinished(players?: Set<string>): void {
    this.#keepOnly((game) => !isOf(game, players) || isPlaying(game));
  }

  /** Gives the time at which the next game expires. */
  eraseExpired(): number {
    return this.#keepOnly((game) => this.#expiry(game) > Date.now());
  }

  /** Erases the other games, with the words and revisions that no game needs, and gives the next expiry. */
  #keepOnly(isKept: (game: CompactGame) => boolean): number {
    const usedWords = new Set<string>();
    let oldestRevision = this.store.challenge?.revision ?? 0;
    let nextExpiry = Number.POSITIVE_INFINITY;
    this.#games.keepOnly((game) => {
      if (!isKept(game)) return false;
      usedWords.add(wordsKey(game));
      oldestRevision = Math.min(oldestRevision, game.hand?.revision ?? oldestRevision);
      nextExpiry = Math.min(nextExpiry, this.#expiry(game));
      return true;
    });
    const { kv } = this.store.storage;
    for (const [key] of [...kv.list({ prefix: WORDS_PREFIX })]) if (!usedWords.has(key)) kv.delete(key);
    this.store.deleteRevisionsBefore(oldestRevision);
    return nextExpiry;
  }

  #entriesOf(hand: StoredHand): Entry[] {
    return entriesIn(hand, this.store.entriesAt(hand.revision) as Entry[]);
  }

  #expiry({ movedAt }: Pick<StoredGame, "movedAt">): number {
    return expiryAfter(movedAt, gameDays(this.env));
  }
}
