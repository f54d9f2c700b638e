import { fail, ok } from "../../engine/result.ts";
import { Game } from "../../engine/rules/game.ts";
import { statusOf } from "../../engine/rules/record.ts";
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
import type { GameRequest } from "../../protocol/schemas/game-schemas.ts";
// biome-ignore lint/style/noRestrictedImports: a challenge's game is still made by a game's object
import { callChallenge } from "../challenges/call-challenge.ts";
// biome-ignore lint/style/noRestrictedImports: a challenge's game is still made by a game's object
import { challengeGame } from "../challenges/challenge-game.ts";
// biome-ignore lint/style/noRestrictedImports: a challenge's game is still made by a game's object
import type { OpenChallenge } from "../challenges/open-challenge.ts";
import { loadWords } from "../lists/load.ts";
import type { SkippedWords } from "../lists/word-source.ts";
import { runAlarm } from "../platform/alarm.ts";
import { bytesOfRows, type Pay } from "../platform/budget.ts";
import { expiryAfter, gameDays } from "../platform/retention.ts";
import { readStored, writeStored } from "../platform/stored.ts";
import { StoringObject } from "../platform/storing-object.ts";
import { callGame, gameNotFound } from "./call-game.ts";
import type { GameRows, Outcome, Report, StoredGame } from "./formats.ts";
import { composeGame } from "./new-game.ts";
import { outcomeOf } from "./outcome.ts";

const INLINE_WORDS_KEY = "words";
/** How soon a finished game that has not been able to report tries again, and the longest wait between tries. */
const REPORT_WAIT_MS = { first: 2000, longest: 60 * 60 * 1000 };

export interface GameCopy extends GameRows {
  /** How the original ended, if it has. */
  outcome?: Outcome;
}

/** Adds the review to a lesson's finished game, which saves a class one request for each word. */
function withReview<View extends GameView>(game: Game, moved: ApiResult<View>): ApiResult<View> {
  const review = game.record.hidesWords ? game.review() : undefined;
  return moved.ok && review?.ok ? ok({ ...moved.value, review: review.value }) : moved;
}

/** One game. It loads, calls the rules and saves. It keeps no words, so that the one cache bounds those. */
export class GameObject extends StoringObject {
  #stored = readStored<StoredGame>(this.ctx.storage, 2);

  async create(id: string, request: GameRequest, pay: Pay): Promise<ApiResult<GameView & SkippedWords>> {
    const composed = await composeGame(this.env, id, request);
    if (!composed.ok) return composed;
    const { stored, inlineText, notes } = composed.value;
    const refusal = await pay({ kind: "game", id, bytes: bytesOfRows(stored, inlineText) });
    return refusal ?? ok({ ...(await this.#begin(composed.value)), ...notes });
  }

  /** Begins a player's game. Their challenge passes itself in, so that its own object does no searching. */
  async createRound(
    challenge: OpenChallenge,
    report: Report,
    answers: string[],
  ): Promise<ApiResult<GameView>> {
    const composed = await challengeGame(this.env, challenge, report, answers);
    return composed.ok ? ok(await this.#begin(composed.value)) : composed;
  }

  async createBranch(id: string, of: string, turns: number, pay: Pay): Promise<ApiResult<GameView>> {
    const copied = await callGame<GameCopy>(this.env, of, (game) => game.copy(turns));
    if (!copied.ok) return copied;
    const { stored, inlineText, outcome } = copied.value;
    // What the first game's end has told is no secret any more.
    const told = outcome && { mystery: false, hidesList: false };
    const record = { ...stored.record, ...told, branch: true, challenge: undefined };
    const refusal = await pay({ kind: "game", id, bytes: bytesOfRows(stored, inlineText) });
    return refusal ?? ok(await this.#begin({ stored: { ...stored, record }, inlineText }));
  }

  /** This game as it stood after its first turns, for another object to begin from. */
  copy(turns: number): Promise<ApiResult<GameCopy>> {
    return this.#play((game, stored) => {
      const record = game.rewound(turns);
      if (!record.ok) return record;
      const copy = {
        ...stored,
        version: 2,
        record: record.value,
        reportsTo: undefined,
        movedAt: Date.now(),
      } as const;
      return ok({ stored: copy, inlineText: this.#inlineText(), outcome: outcomeOf(game.view()) });
    });
  }

  view(): ApiResult<GameView> {
    return this.#stored ? ok(view(this.#stored.record)) : gameNotFound(this.env);
  }

  guess(guess: Guess): Promise<ApiResult<GameView & GuessOutcome>> {
    return this.#play((game) => withReview(game, game.guess(guess)));
  }

  /** Like every move it loads the words, since that is what keeps a deleted list's words there for the review. */
  resign(): Promise<ApiResult<GameView>> {
    return this.#play((game) => withReview(game, ok(game.resign())));
  }

  xray(question: XrayQuestion): Promise<ApiResult<Xray>> {
    return this.#play((game) => game.xray(question));
  }

  hint(): Promise<ApiResult<Hint>> {
    return this.#play((game) => game.hint());
  }

  clue(): Promise<ApiResult<GameView>> {
    return this.#play((game) => game.clue());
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
  override alarm(): Promise<void> {
    const stored = this.#stored;
    if (stored && Date.now() < this.#expiry(stored)) return this.#report(stored);
    return runAlarm(this.ctx.storage, () => this.erase());
  }

  override async erase(): Promise<void> {
    await super.erase();
    this.#stored = undefined;
  }

  /** Tells a finished game's challenge, if it has one to tell, and then sleeps until the game expires. */
  #report(stored: StoredGame): Promise<void> {
    const { reportsTo, record, movedAt } = stored;
    const outcome = outcomeOf(view(record));
    const retryMs = Math.min(REPORT_WAIT_MS.first + Date.now() - movedAt, REPORT_WAIT_MS.longest);
    const work = async (): Promise<void> => {
      if (reportsTo && outcome) {
        await callChallenge<null>(this.env, reportsTo.challenge, (challenge) =>
          challenge.report(reportsTo, outcome),
        );
      }
      await this.ctx.storage.setAlarm(this.#expiry(stored));
    };
    return runAlarm(this.ctx.storage, work, retryMs);
  }

  /** Stores a new game, unless a repeated call has done so already. */
  async #begin({ stored, inlineText }: GameRows): Promise<GameView> {
    if (this.#stored) return view(this.#stored.record);
    if (inlineText !== "") this.ctx.storage.kv.put(INLINE_WORDS_KEY, inlineText);
    this.#save(stored);
    await this.ctx.storage.setAlarm(this.#expiry(stored));
    return view(stored.record);
  }

  #inlineText = (): string => this.ctx.storage.kv.get<string>(INLINE_WORDS_KEY) ?? "";

  #expiry({ movedAt }: StoredGame): number {
    return expiryAfter(movedAt, gameDays(this.env));
  }

  #save(stored: StoredGame): void {
    writeStored(this.ctx.storage, stored);
    this.#stored = stored;
  }

  /** Loading lets other requests in, so the record is read only afterwards, and `act` cannot wait for anything. */
  async #play<Value>(act: (game: Game, stored: StoredGame) => ApiResult<Value>): Promise<ApiResult<Value>> {
    if (!this.#stored) return gameNotFound(this.env);
    const { record, contents, hasWords } = this.#stored;
    const words = await loadWords(
      this.env,
      { ...record, contents, hasWords, inlineText: this.#inlineText },
      record.unlisted,
    );
    const stored: StoredGame | undefined = this.#stored;
    if (!stored) return gameNotFound(this.env);
    const game = new Game(stored.record, words);
    const result = act(game, stored);
    if (game.record === stored.record) return result;
    const moved = { ...stored, record: game.record, movedAt: Date.now() };
    this.#save(moved);
    if (moved.reportsTo && statusOf(moved.record) !== "playing") {
      // Committed together with the last move, so the report is made even if the runtime dies right now.
      await this.ctx.storage.setAlarm(Date.now() + REPORT_WAIT_MS.first);
      await this.#report(moved);
    }
    return result;
  }
}
