/** The words of the ending. */

import type { Par, Review, ReviewTurn } from "../../engine/rules/types.ts";
import type { Game } from "../../protocol/responses.ts";
import { MODES } from "../lib/modes.ts";
import { capitals, formatMisses, formatPar, formatTimes, plural } from "../lib/text.ts";

export const dodgesIn = ({ turns }: Review): number => turns.filter((turn) => turn.dodged).length;

/** How many guesses were made while the host still had a choice of words. */
export const turnsToCorner = ({ opening, turns }: Review): number =>
  [opening, ...turns].slice(0, -1).filter(({ possible }) => possible > 1).length;

export function outcome({ status, livesLeft }: Game): string {
  if (status === "won") return livesLeft === 1 ? "You won, just!" : "You won!";
  return livesLeft === 0 ? "Out of lives" : "You gave up";
}

export function againstPar(misses: number, par: Par): string {
  if (misses < par.atLeast) return `${par.atLeast - misses} under par`;
  return misses > par.atMost ? `${misses - par.atMost} over par` : "on par";
}

export function score({ status, misses, par, hints }: Game): string {
  const standing = par && status === "won" && !hints && againstPar(misses, par);
  return [formatMisses(misses), standing || (par && `par ${formatPar(par)}`), hints && plural(hints, "hint")]
    .filter(Boolean)
    .join(" · ");
}

/** The host's admission, in a headline and a sentence. */
export function admission(review: Review): { headline: string; detail: string } {
  const dodges = dodgesIn(review);
  const modes = [...new Set(review.turns.map((turn) => turn.mode))];
  const names = (modes.length ? modes : [review.mode]).map((mode) => MODES[mode].name.toLowerCase());
  const host = `I was the ${names.join(", then the ")} host`;
  if (dodges) {
    const headline = names.join() === "helpful" ? "I cheated. For you." : "I confess: I cheated.";
    return { headline, detail: `${host}, and I changed my word ${formatTimes(dodges)}.` };
  }
  if (names.join() === "normal")
    return { headline: "I played fair.", detail: "One word, from start to finish." };
  return { headline: "I was ready to cheat.", detail: `${host}, but I never got to change my word.` };
}

export const nameGuess = ({ kind, guess }: ReviewTurn, lang: string): string =>
  kind === "letter" ? capitals(guess, lang) : `“${guess}”`;

/** What the host did about a guess. */
export function reaction({ dodged, hit }: ReviewTurn): string {
  if (dodged) return hit ? "so I switched to" : "so I slipped away to";
  return hit ? "and I let you have it" : "and it was not there";
}
