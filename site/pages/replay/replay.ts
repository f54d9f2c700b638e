import type { Review } from "../../../engine/rules/types.ts";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import { redraw } from "../../lib/redraw.ts";

/** A finished game, and the step of it that is shown. */
export class Replay {
  readonly game: Game;
  readonly review: Review;
  /** The number of guesses made, so 0 is the opening board. */
  step = 0;

  constructor(game: Game, review: Review) {
    this.game = game;
    this.review = review;
    this.go(1);
  }

  go(step: number): void {
    this.step = Math.max(0, Math.min(this.review.turns.length, step));
    redraw();
  }
}
