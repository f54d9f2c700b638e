/** A game's outcome and a player's score, as pupils and their teacher read them. */

import * as t from "#messages/marks";
import type { Outcome } from "../../../engine/rules/marks.ts";
import { number } from "../../lib/format.ts";

interface Marked {
  outcome: Outcome;
  misses: number;
  hints: number;
}

export const SIGNS: Record<Outcome, string> = { found: "✓", helped: "½", missed: "✗", "given-up": "✗" };

export function outcomeText({ outcome, misses: missCount, hints }: Marked): string {
  if (outcome === "found") return t.found({ missCount });
  if (outcome === "helped") return t.helped({ missCount, hints });
  return outcome === "missed" ? t.missed : t.givenUp;
}

export const scoreText = (score: number): string => number(score / 100, { style: "percent" });
