import { DurableObject } from "cloudflare:workers";
import { fail, ok } from "../../engine/result.ts";
import { Game } from "../../engine/rules/game.ts";
import type {
  GameView,
  Guess,
  GuessOutcome,
  Hint,
  Review,
  Xray,
  XrayQuestion,
} from "../../engine/rules/types.ts";
import { view } from "../../engine/rules/view.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { Env } from "../env.ts";
import { gameNotFound } from "../games/call-game.ts";
import { composeGame, type NewGameRequest } from "../games/new-game.ts";
import { DAY_MS, gameDays } from "../retention.ts";
import { loadWords } from "../words/load.ts";
import type { SkippedWords } from "../words/word-source.ts";
import { readStored, type StoredGame, writeStored } from "./formats.ts";

const INLINE_WORDS_KEY = "words";

/** One game. It loads, calls the rules and saves. It keeps no words, so that the one cache bounds those. */
export class GameObject extends DurableObject<Env> {
  #stored = readStored<StoredGame>(this.ctx.storage);

  async create(request: NewGameRequest): Promise<ApiResult<GameView & SkippedWords>> {
    const composed = await composeGame(this.env, request);
    if (!composed.ok) return composed;
    const { stored, inlineText, notes } = composed.value;
    if (this.#stored) return ok({ ...view(this.#stored.record), ...notes });
    if (inlineText !== "") this.ctx.storage.kv.put(INLINE_WORDS_KEY, inlineText);
    this.#save(stored);
    await this.ctx.storage.setAlarm(this.#expiry(stored));
    return ok({ ...view(stored.record), ...notes });
  }

  view(): ApiResult<GameView> {
    return this.#stored ? ok(view(this.#stored.record)) : gameNotFound(this.env);
  }

  guess(guess: Guess): Promise<ApiResult<GameView & GuessOutcome>> {
    return this.#play((game) => game.guess(guess));
  }

  /** Like every move it loads the words, since that is what keeps a deleted list's words there for the review. */
  resign(): Promise<ApiResult<GameView>> {
    return this.#play((game) => ok(game.resign()));
  }

  xray(question: XrayQuestion): Promise<ApiResult<Xray>> {
    return this.#play((game) => game.xray(question));
  }

  hint(): Promise<ApiResult<Hint>> {
    return this.#play((game) => game.hint());
  }

  review(): Promise<ApiResult<Review>> {
    return this.#play((game) => game.review());
  }

  /** The answers to avoid in the game that follows this one in the same series. */
  recentAfter(series: string): ApiResult<readonly string[]> {
    if (!this.#stored) return gameNotFound(this.env);
    if (series === this.#stored.series) return Game.recentAfter(this.#stored.record, this.#stored.recent);
    return fail("invalid_after", "that game was on another list or challenge");
  }

  /** The alarm is set once and put off only when it rings, because moving it costs a written row. */
  override async alarm(): Promise<void> {
    if (this.#stored && Date.now() < this.#expiry(this.#stored)) {
      return this.ctx.storage.setAlarm(this.#expiry(this.#stored));
    }
    this.#stored = undefined;
    await this.ctx.storage.deleteAll();
  }

  #expiry({ movedAt }: StoredGame): number {
    return movedAt + gameDays(this.env) * DAY_MS;
  }

  #save(stored: StoredGame): void {
    writeStored(this.ctx.storage, stored);
    this.#stored = stored;
  }

  /** Loading lets other requests in, so the record is read only afterwards, and `act` cannot wait for anything. */
  async #play<Value>(act: (game: Game) => ApiResult<Value>): Promise<ApiResult<Value>> {
    if (!this.#stored) return gameNotFound(this.env);
    const { record, contents, hasWords } = this.#stored;
    const inlineText = (): string => this.ctx.storage.kv.get<string>(INLINE_WORDS_KEY) ?? "";
    const words = await loadWords(this.env, { ...record, contents, hasWords, inlineText }, record.unlisted);
    const stored: StoredGame | undefined = this.#stored;
    if (!stored) return gameNotFound(this.env);
    const game = new Game(stored.record, words);
    const result = act(game);
    if (game.record !== stored.record) this.#save({ ...stored, record: game.record, movedAt: Date.now() });
    return result;
  }
}
