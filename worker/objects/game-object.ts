import { DurableObject } from "cloudflare:workers";
import { fail, ok } from "../../engine/result.ts";
import { takeHint } from "../../engine/rules/hints.ts";
import { play, resign, type Table } from "../../engine/rules/moves.ts";
import type { Shelf } from "../../engine/rules/opening.ts";
import { positionOf } from "../../engine/rules/position.ts";
import { type GameRecord, latest, statusOf } from "../../engine/rules/record.ts";
import { review } from "../../engine/rules/review.ts";
import { withAnswer } from "../../engine/rules/settings.ts";
import type { GameView, Guess, GuessOutcome, Review, Xray } from "../../engine/rules/types.ts";
import { view } from "../../engine/rules/view.ts";
import { type XrayQuestion, xray } from "../../engine/rules/xray.ts";
import type { WordSet } from "../../engine/words/lexicon.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import type { Env } from "../env.ts";
import { gameNotFound } from "../games/call-game.ts";
import { composeGame, type NewGameRequest } from "../games/new-game.ts";
import { loadLexicon, loadShelf, type ShelfAddress } from "../words/load.ts";
import type { SkippedWords } from "../words/word-source.ts";
import { DAY_MS, readStored, type StoredGame, writeStored } from "./formats.ts";
import { gameDays } from "./retention.ts";

const INLINE_WORDS_KEY = "words";
/** 16 KB at most, for the few seconds that an idle object keeps its memory. */
const MOST_WORDS_KEPT = 4096;

/** One game. It loads, calls the rules and saves. It keeps no lexicon, so that the one cache bounds those. */
export class GameObject extends DurableObject<Env> {
  #stored = readStored<StoredGame>(this.ctx.storage);
  /** The possible words after the last guess, when they are few, to save finding them from the board again. */
  #possible: WordSet | undefined;

  async create(request: NewGameRequest): Promise<ApiResult<GameView & SkippedWords>> {
    const composed = await composeGame(this.env, request);
    if (!composed.ok) return composed;
    const { stored, inlineText, notes } = composed.value;
    if (this.#stored) return ok({ ...view(this.#stored.record), ...notes });
    this.#stored = stored;
    if (inlineText !== "") this.ctx.storage.kv.put(INLINE_WORDS_KEY, inlineText);
    writeStored(this.ctx.storage, stored);
    await this.ctx.storage.setAlarm(this.#expiry(stored));
    return ok({ ...view(stored.record), ...notes });
  }

  view(): ApiResult<GameView> {
    return this.#stored ? ok(view(this.#stored.record)) : gameNotFound(this.env);
  }

  guess(guess: Guess): Promise<ApiResult<GameView & GuessOutcome>> {
    return this.#atTable((table) => {
      const played = play(table, guess);
      if (!played.ok) return played;
      const { game, position, hit, repeated } = played.value;
      this.#save(game);
      this.#possible = position.words.length <= MOST_WORDS_KEPT ? position.words.slice() : undefined;
      return ok({ ...view(game), hit, repeated });
    });
  }

  /** Like every move it loads the words, since that is what keeps a deleted list's words there for the review. */
  resign(): Promise<ApiResult<GameView>> {
    return this.#atTable(({ game }) => {
      this.#save(resign(game));
      return this.view();
    });
  }

  xray(question: XrayQuestion): Promise<ApiResult<Xray>> {
    return this.#atTable((table) => xray(table, question));
  }

  hint(): Promise<ApiResult<{ letter: string; hints: number }>> {
    return this.#withShelf((table, shelf) => {
      const hint = takeHint(table, shelf);
      if (!hint.ok) return hint;
      this.#save(hint.value.game);
      return ok({ letter: hint.value.letter, hints: hint.value.game.hints });
    });
  }

  review(): Promise<ApiResult<Review>> {
    return this.#withShelf(({ game, position }, shelf) => review(game, shelf, position.lexicon));
  }

  /** The chain's latest answers, this game's last, for the game that follows it in the same series. */
  answersSoFar(series: string): ApiResult<string[]> {
    if (!this.#stored) return gameNotFound(this.env);
    const { record, recent } = this.#stored;
    if (statusOf(record) === "playing") return fail("invalid_after", "that game is not over");
    if (series !== this.#stored.series)
      return fail("invalid_after", "that game was on another list or challenge");
    const { spelling } = latest(record).target;
    return ok(spelling === record.unlisted ? recent : withAnswer(recent, spelling));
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

  #save(record: GameRecord): void {
    if (!this.#stored || record === this.#stored.record) return;
    const stored = { ...this.#stored, record, movedAt: Date.now() };
    writeStored(this.ctx.storage, stored);
    this.#stored = stored;
  }

  #address({ record: { lang, letters, length }, contents, hasWords }: StoredGame): ShelfAddress {
    const inlineText = (): string => this.ctx.storage.kv.get<string>(INLINE_WORDS_KEY) ?? "";
    return { lang, letters, length, contents, hasWords, inlineText };
  }

  /** Loading lets other requests in, so the game is read only afterwards, and `act` cannot wait for anything. */
  async #atTable<Value>(act: (table: Table) => ApiResult<Value>): Promise<ApiResult<Value>> {
    if (!this.#stored) return gameNotFound(this.env);
    const lexicon = await loadLexicon(this.env, this.#address(this.#stored), this.#stored.record.unlisted);
    const game = this.#stored?.record;
    if (!game) return gameNotFound(this.env);
    return act({
      game,
      position: this.#possible ? { lexicon, words: this.#possible } : positionOf(game, lexicon),
    });
  }

  async #withShelf<Value>(act: (table: Table, shelf: Shelf) => ApiResult<Value>): Promise<ApiResult<Value>> {
    if (!this.#stored) return gameNotFound(this.env);
    const shelf = await loadShelf(this.env, this.#address(this.#stored));
    return this.#atTable((table) => act(table, shelf));
  }
}
