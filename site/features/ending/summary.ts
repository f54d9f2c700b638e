/** Sums a finished game up in words. */

import * as t from "#messages/ending";
import type { GameView, HostMode, Par, Review } from "../../../engine/rules/types.ts";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import { parOf } from "../../lib/par.ts";

export const switchesIn = ({ turns }: Review): number => turns.filter((turn) => turn.dodged).length;

/** The hosts that really answered. In an x-ray game they need not include the game's own. */
export const hostsIn = (review: Review): HostMode[] => [
  ...new Set((review.turns.length ? review.turns : [review]).map(({ mode }) => mode)),
];

/** Whether the player had the host's hand, or the answer, before them. */
export const isPractice = ({ xray, branch }: Game): boolean => xray || !!branch;

/** A pupil meets a dozen endings in a row, and a host that is known to be fair has nothing to tell. */
export const isFairLesson = ({ hidesWords, mode, mystery, xray }: Omit<Game, "id">): boolean =>
  !!hidesWords && mode === "normal" && !mystery && !xray;

export function resultHeading({ status, livesLeft }: GameView): string {
  if (status === "won") return livesLeft === 1 ? t.justWon : t.won;
  return livesLeft === 0 ? t.lost : t.gaveUp;
}

/** Misses beyond par, or short of it if negative. Anywhere within its bounds is on par. */
export const overPar = (misses: number, { atLeast, atMost }: Par): number =>
  misses - Math.max(atLeast, Math.min(misses, atMost));

export function againstPar(misses: number, par: Par): string {
  const over = overPar(misses, par);
  return over < 0 ? t.underPar({ count: -over }) : over ? t.overPar({ count: over }) : t.onPar;
}

export function scoreLine(game: Game): string {
  const { status, misses, hints } = game;
  // Par supposes a player who knows every word of the list, and a pupil is not shown them.
  const par = !game.hidesWords && parOf(game);
  const standing = par && status === "won" && !hints && !isPractice(game) && againstPar(misses, par);
  return [
    t.misses({ count: misses }),
    standing || (par && t.par({ par })),
    hints && t.hints({ count: hints }),
  ]
    .filter(Boolean)
    .join(" · ");
}
