import * as t from "#messages/replay";
import { outcomeOf } from "../../../engine/rules/marks.ts";
import { hasBestLetter } from "../../../engine/rules/review-steps.ts";
import type { HostMode, Review, ReviewClue, ReviewTurn } from "../../../engine/rules/types.ts";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import { hostsIn, overPar, parToBeat } from "../../features/ending/summary.ts";
import { hostOf } from "../../lib/modes.ts";
import { capitals, nameGuess } from "../../lib/text.ts";

export function result(game: Game, review: Review): string {
  const hosts = hostsIn(review).map((mode) => hostOf(mode).inSentence);
  const outcome = outcomeOf(game);
  if (outcome === "missed") return t.lost({ hosts });
  if (outcome === "given-up") return t.gaveUp({ hosts });
  if (outcome === "helped") return t.wonWithHints({ count: game.hints, hosts });
  const par = parToBeat(game);
  if (!par) return t.won({ hosts });
  const over = overPar(review.misses, par);
  if (over < 0) return t.wonUnderPar({ count: -over, hosts });
  return over ? t.wonOverPar({ count: over, hosts }) : t.wonOnPar({ hosts });
}

/** What the guess at `index` cost against perfect play, as far as the bounds on par prove it. */
export function judge(review: Review, index: number, lang: string): string {
  if (!hasBestLetter(review, index)) return t.onlyWord;
  const { guess, best, cost, kind, hit } = review.turns[index];
  if (kind === "letter" && guess === best) return cost.atMost < 0 ? `${t.wasBest} ${t.gained}` : t.wasBest;
  const advice = t.best({ letter: capitals(best, lang) });
  const costOf = cost.atLeast === cost.atMost ? t.cost : t.costAtLeast;
  if (cost.atLeast > 0) return `${advice} ${costOf({ count: cost.atLeast })}`;
  if (cost.atMost < 0) return `${advice} ${t.gained}`;
  return cost.atMost === 0 ? `${advice} ${hit ? t.costNothing : t.withinPar}` : advice;
}

/** The account of one step, with any request for the clue that followed it. Step 0 is the opening board. */
export function story<Part>(
  review: Review,
  step: number,
  game: Game,
  setWord: (word: string) => Part,
): (string | Part)[] {
  // A lesson's other words stay secret, so there none is named.
  function move({ dodged, held, target }: ReviewTurn | ReviewClue, mode: HostMode): (string | Part)[] {
    const host = hostOf(mode).inSentence;
    if (game.hidesWords) return [(dodged ? t.swapped : t.stayed)({ host })];
    const [old, next] = [held, target].map(setWord);
    return dodged ? t.dropped({ host, old, next }) : t.kept({ host, word: next });
  }
  const { opening, turns, asked, mode } = review;
  const turn = turns[step - 1];
  const count = opening.possible;
  const first = turn
    ? [(turn.hit ? t.hit : t.miss)({ guess: nameGuess(turn, game.lang) }), " ", ...move(turn, turn.mode)]
    : game.hidesWords
      ? [t.fittedUnnamed({ count })]
      : t.fitted({ count, word: setWord(opening.target) });
  if (asked?.turn !== step) return first;
  return [...first, " ", t.asked({ count: asked.possible }), " ", ...move(asked, mode)];
}
