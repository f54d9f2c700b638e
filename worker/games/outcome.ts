import type { GameView } from "../../engine/rules/types.ts";
import type { Outcome } from "./formats.ts";

/** What results keep of a game. Nothing while it is being played. */
export function outcomeOf({ answer = "", status, misses, hints }: GameView): Outcome | undefined {
  return status === "playing" ? undefined : { answer, status, misses, hints };
}
