/** Sums a finished game up in words. */

import type { Mode, Par, Review, ReviewTurn } from "../../engine/rules/types.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import { hostOf } from "../lib/modes.ts";
import { capitals } from "../lib/text.ts";
import * as t from "../messages/index.ts";

export const dodgesIn = ({ turns }: Review): number => turns.filter((turn) => turn.dodged).length;

/** How many guesses were made while the host still had a choice of words. */
export const turnsToCorner = ({ opening, turns }: Review): number =>
  [opening, ...turns].slice(0, -1).filter(({ possible }) => possible > 1).length;

export function outcome({ status, livesLeft }: Game): string {
  if (status === "won") return livesLeft === 1 ? t.ending.justWon : t.ending.won;
  return livesLeft === 0 ? t.ending.lost : t.ending.gaveUp;
}

/** Misses beyond par, or short of it if negative. Anywhere within its bounds is on par. */
export const overPar = (misses: number, { atLeast, atMost }: Par): number =>
  misses - Math.max(atLeast, Math.min(misses, atMost));

export function againstPar(misses: number, par: Par): string {
  const over = overPar(misses, par);
  return over < 0 ? t.ending.underPar(-over) : over ? t.ending.overPar(over) : t.ending.onPar;
}

export function score({ status, misses, par, hints }: Game): string {
  const standing = par && status === "won" && !hints && againstPar(misses, par);
  return [t.ending.misses(misses), standing || (par && t.ending.par(par)), hints && t.ending.hints(hints)]
    .filter(Boolean)
    .join(" · ");
}

/** The host's admission, in a headline and a sentence. */
export function admission(review: Review): [headline: string, detail: string] {
  const dodges = dodgesIn(review);
  const modes = [...new Set((review.turns.length ? review.turns : [review]).map(({ mode }) => mode))];
  const names = modes.map((mode) => hostOf(mode).inSentence);
  const wasOnly = (only: Mode): boolean => modes.every((mode) => mode === only);
  if (dodges)
    return [wasOnly("helpful") ? t.ending.helped : t.ending.cheated, t.ending.changed(names, dodges)];
  return wasOnly("normal") ? [t.ending.fair, t.ending.oneWord] : [t.ending.ready, t.ending.unchanged(names)];
}

export const nameGuess = ({ kind, guess }: ReviewTurn, lang: string): string =>
  kind === "letter" ? capitals(guess, lang) : t.common.quoted(guess);

/** What the host did about a guess. */
export function reaction({ dodged, hit }: ReviewTurn, guess: string): string {
  if (dodged) return (hit ? t.ending.switched : t.ending.slipped)(guess);
  return (hit ? t.ending.allowed : t.ending.absent)(guess);
}
