/** The confession's animation, as a list of what the cards show and for how long. */

import * as t from "#messages/confession";
import type { Review } from "../../../engine/rules/types.ts";
import { keyOf, type Script } from "../../lib/text.ts";
import { dodgesIn } from "./summary.ts";
import { before, nameGuess } from "./turns.ts";

export interface Hand {
  word: string;
  /** The player's board at the time. */
  pattern: string;
  caption: string;
  /** Whether the guess would have found this character. */
  isStruck?(character: string): boolean;
}

const OPENING_MS = 1200;
const SWITCHES_MS = 4800;
const SLOWEST_SWITCH_MS = 2200;
/** Any more in the same time could not be read, so the rest are only counted. */
const MOST_SWITCHES = 3;
/** The share of a switch's time for which the old word is seen to be caught. */
const CAUGHT = 0.4;

export function beatsOf(review: Review, script: Script): (Hand & { ms: number })[] {
  const { opening, turns } = review;
  const shown = turns.filter((turn) => turn.dodged).slice(0, MOST_SWITCHES);
  const ms = Math.min(SLOWEST_SWITCH_MS, SWITCHES_MS / shown.length);
  return [
    { word: opening.target, pattern: opening.pattern, caption: t.atFirst, ms: OPENING_MS },
    ...shown.flatMap((turn) => {
      const guess = nameGuess(turn, script.lang);
      return [
        {
          word: turn.held,
          pattern: before(review, turns.indexOf(turn)).pattern,
          caption: t.tried({ guess }),
          isStruck: (character: string) =>
            turn.kind === "word" ? !turn.hit : keyOf(character, script) === turn.guess,
          ms: ms * CAUGHT,
        },
        {
          word: turn.target,
          pattern: turn.pattern,
          caption: (turn.hit ? t.switched : t.slipped)({ guess }),
          ms: ms * (1 - CAUGHT),
        },
      ];
    }),
  ];
}

/** Where the cards come to rest. */
export function lastHand(review: Review): Hand {
  const { pattern, possible } = before(review, review.turns.length);
  const dodges = dodgesIn(review);
  const caption = dodges ? t.ended({ switches: dodges, others: possible - 1 }) : t.held;
  return { word: review.answer, pattern, caption };
}
