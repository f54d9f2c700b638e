import { fail, ok, type Result } from "../result.ts";
import type { Position } from "../words/lexicon.ts";
import { rewind } from "./branch.ts";
import { askForClue } from "./clues.ts";
import { takeHint } from "./hints.ts";
import type { ListWords } from "./list-words.ts";
import { play, resign } from "./moves.ts";
import { openGame } from "./opening.ts";
import { positionOf } from "./possible-words.ts";
import { type GameRecord, type GameState, latest, statusOf } from "./record.ts";
import { review } from "./review.ts";
import type { Plan } from "./settings.ts";
import type { GameView, Guess, GuessOutcome, Hint, Review, Xray, XrayQuestion } from "./types.ts";
import { view } from "./view.ts";
import { xray } from "./xray.ts";

const ANSWERS_REMEMBERED = 200;

/** A game in play, wherever it runs. `record` is all that needs storing, and a new object after each change. */
export class Game {
  #state: GameState;
  readonly #words: ListWords;

  static open(plan: Plan, words: ListWords): Result<Game> {
    const opened = openGame(plan, words);
    return opened.ok ? ok(new Game(opened.value.game, words, opened.value.position)) : opened;
  }

  /** What the game after this one avoids: its `recent` answers, and its own if the list holds that. */
  static recentAfter(record: GameRecord, recent: readonly string[]): Result<readonly string[]> {
    if (statusOf(record) === "playing") return fail("invalid_after", "that game is not over");
    const { spelling } = latest(record).target;
    return ok(spelling === record.unlisted ? recent : [...recent, spelling].slice(-ANSWERS_REMEMBERED));
  }

  /** Resumes a stored game, on words whose lexicon includes its unlisted answer. */
  constructor(record: GameRecord, words: ListWords, position: Position = positionOf(record, words.lexicon)) {
    this.#state = { game: record, position };
    this.#words = { ...words, lexicon: position.lexicon };
  }

  get record(): GameRecord {
    return this.#state.game;
  }

  view(): GameView {
    return view(this.record);
  }

  guess(guess: Guess): Result<GameView & GuessOutcome> {
    const played = play(this.#state, guess);
    if (!played.ok) return played;
    const { hit, repeated, ...state } = played.value;
    this.#state = state;
    return ok({ ...this.view(), hit, repeated });
  }

  resign(): GameView {
    this.#state.game = resign(this.record);
    return this.view();
  }

  hint(): Result<Hint> {
    const hinted = takeHint(this.#state, this.#words);
    if (!hinted.ok) return hinted;
    this.#state.game = hinted.value.game;
    return ok({ letter: hinted.value.letter, hints: this.record.hints });
  }

  clue(): Result<GameView> {
    const asked = askForClue(this.#state);
    if (!asked.ok) return asked;
    this.#state = asked.value;
    return ok(this.view());
  }

  /** The record of another game, which has this one's first turns. */
  rewound(turns: number): Result<GameRecord> {
    return rewind(this.record, this.#words, turns);
  }

  xray(question: XrayQuestion): Result<Xray> {
    return xray(this.#state, question);
  }

  review(): Result<Review> {
    return review(this.record, this.#words);
  }
}
