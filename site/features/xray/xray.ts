import type { Guess, Xray as Hand, HostMode } from "../../../engine/rules/types.ts";
import type { Game, GuessResult } from "../../../protocol/schemas/game-schemas.ts";
import { api, isProblem } from "../../lib/api.ts";
import { redraw } from "../../lib/redraw.ts";
import { explain } from "../../lib/refusals.ts";
import type { Play } from "../play/play.ts";

const PAGE_OF_WORDS = 100;

/** What happened last: the host answered a guess from this screen, or a guess was taken back. */
export type News =
  | { kind: "answered"; guess: Guess; result: GuessResult; before: Game }
  | { kind: "undone"; letter?: string; word?: string };

/** The host's hand in one game: its word, the others open to it, and how a letter would split them. */
export class Xray {
  /** The host picked for the next guess. */
  mode: string;
  /** The letter whose families show. */
  letter = "";
  /** The latest answer, with the letter and the host that it is about. */
  hand: (Hand & { asked: { letter: string; mode: string } }) | undefined;
  failure: string | undefined;
  news: News | undefined;
  /** Counts the guesses made by the panel's own button. */
  ownGuesses = 0;
  isGuessing = false;
  #latestRequest = 0;

  constructor(
    public game: Game,
    readonly play: Play,
  ) {
    this.mode = game.mode;
    const { undone } = play.session;
    if (!undone) return;
    const [letter, word] = [undone.guessed[game.guessed.length], undone.wrongWords[game.wrongWords.length]];
    this.news = { kind: "undone", letter, word };
    // The letter that was taken back is the one to look at again.
    this.letter = letter ?? "";
  }

  get openLetters(): string[] {
    return this.game.alphabet.filter((letter) => !this.game.guessed.includes(letter));
  }

  /** The host picked for the next guess, unless it is the game's own. */
  get nextMode(): HostMode | undefined {
    return this.mode === this.game.mode ? undefined : (this.mode as HostMode);
  }

  /** Follows the game. */
  update(game: Game): void {
    const newsTurn = this.news?.kind === "answered" ? this.news.result.turns : this.game.turns;
    if (game.turns > newsTurn) this.news = undefined;
    this.game = game;
    if (!this.openLetters.includes(this.letter)) this.letter = this.openLetters[0] ?? "";
    void this.#load();
  }

  answered(guess: Guess, result: GuessResult): void {
    if (result.id !== this.game.id || result.repeated) return;
    this.news = { kind: "answered", guess, result, before: this.game };
    if (guess.mode) this.mode = this.game.mode;
  }

  pick(choice: { letter: string } | { mode: string }): void {
    Object.assign(this, choice);
    void this.#load();
  }

  async guess(): Promise<void> {
    if (this.isGuessing) return;
    this.isGuessing = true;
    await this.play.guess({ letter: this.letter });
    this.isGuessing = false;
    this.ownGuesses++;
    redraw();
  }

  async loadMoreWords(): Promise<void> {
    const { hand } = this;
    if (!hand) return;
    const offset = hand.words.length;
    const { words } = await api.xray(this.game.id, { offset, limit: PAGE_OF_WORDS });
    if (hand.words.length === offset) hand.words.push(...words);
    redraw();
  }

  async #load(): Promise<void> {
    const request = ++this.#latestRequest;
    const { letter, mode } = this;
    redraw();
    try {
      const hand = await api.xray(this.game.id, {
        letter: letter || undefined,
        mode: this.nextMode,
        limit: PAGE_OF_WORDS,
      });
      if (request !== this.#latestRequest) return;
      this.hand = { ...hand, asked: { letter, mode } };
      this.failure = undefined;
    } catch (error) {
      if (!isProblem(error, "game_over")) this.failure = explain(error);
    }
    redraw();
  }
}
