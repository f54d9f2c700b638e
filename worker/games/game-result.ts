import { type Outcome, outcomeOf } from "../../engine/rules/marks.ts";
import type { GameView } from "../../engine/rules/types.ts";
import type { GameResult } from "./formats.ts";

/** What results keep of a game. Nothing while it is being played. */
export function resultOf(game: GameView): GameResult | undefined {
  const { answer = "", status, misses, hints } = game;
  const outcome = outcomeOf(game);
  return outcome && { answer, status: status === "won" ? status : "lost", outcome, misses, hints };
}

/**
 * Gives an outcome to a result of release 1.1.0, which stored none, from the lives that its game began with. For a
 * race these are its misses: a member cannot give up, so one that the clock ends is missed.
 */
export function withOutcome(result: Omit<GameResult, "outcome">, lives: number | null): GameResult {
  const livesLeft = lives === null ? null : Math.max(0, lives - result.misses);
  return { ...result, outcome: outcomeOf({ ...result, livesLeft }) as Outcome };
}
