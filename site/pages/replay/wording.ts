import * as t from "#messages/replay";
import type { Review, ReviewTurn } from "../../../engine/rules/types.ts";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import { hostsIn, isPractice, overPar } from "../../features/ending/summary.ts";
import { hostOf } from "../../lib/modes.ts";
import { capitals } from "../../lib/text.ts";

export function result(game: Game, review: Review): string {
  const hosts = hostsIn(review).map((mode) => hostOf(mode).inSentence);
  const over = overPar(review.misses, review.opening.par);
  if (game.status !== "won") return t.lost({ hosts });
  if (game.hints) return t.wonWithHints({ count: game.hints, hosts });
  if (isPractice(game)) return t.won({ hosts });
  if (over < 0) return t.wonUnderPar({ count: -over, hosts });
  return over ? t.wonOverPar({ count: over, hosts }) : t.wonOnPar({ hosts });
}

/** What a guess cost against perfect play, as far as the bounds on par prove it. */
export function judge({ guess, best, cost, kind }: ReviewTurn, lang: string): string {
  const advice = kind === "letter" && guess === best ? t.wasBest : t.best({ letter: capitals(best, lang) });
  const costOf = cost.atLeast === cost.atMost ? t.cost : t.costAtLeast;
  if (cost.atLeast > 0) return `${advice} ${costOf({ count: cost.atLeast })}`;
  if (cost.atMost < 0) return `${advice} ${t.gained}`;
  return cost.atMost === 0 && guess !== best ? `${advice} ${t.costNothing}` : advice;
}
