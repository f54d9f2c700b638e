import type { Mode } from "../../engine/rules/types.ts";

/** The ways in which an ending can have the page go on to another game. */
export interface Onward {
  playAgain(): void;
  /** Makes this host the player's choice, and starts a game against it. */
  playAgainst(mode: Mode): void;
  /** Opens a game that already exists, such as a branch. */
  playGame(id: string): void;
}
