import * as t from "#messages/replay";
import type { Review, ReviewTurn } from "../../../engine/rules/types.ts";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import { familyBars } from "../../game/families.ts";
import { type Child, h, p, wordElement } from "../../lib/dom.ts";
import { hostOf } from "../../lib/modes.ts";
import { capitals, nameGuess } from "../../lib/text.ts";

/** What a guess cost against perfect play, as far as the bounds on par prove it. */
export function judge({ guess, best, cost, kind }: ReviewTurn, lang: string): string {
  const advice = kind === "letter" && guess === best ? t.wasBest : t.best({ letter: capitals(best, lang) });
  const costOf = cost.atLeast === cost.atMost ? t.cost : t.costAtLeast;
  if (cost.atLeast > 0) return `${advice} ${costOf({ count: cost.atLeast })}`;
  if (cost.atMost < 0) return `${advice} ${t.gained}`;
  return cost.atMost === 0 && guess !== best ? `${advice} ${t.costNothing}` : advice;
}

/** What the host did with its word. A lesson's other words stay secret, so there it names none. */
function move({ dodged, held, target, mode }: ReviewTurn, game: Game): Child[] {
  const host = hostOf(mode).inSentence;
  if (game.hidesWords) return [(dodged ? t.swapped : t.stayed)({ host })];
  const [old, next] = [held, target].map((word) => wordElement("b", word, game));
  return dodged ? t.dropped({ host, old, next }) : t.kept({ host, word: next });
}

/** The account of one step, in words. Step 0 is the opening board. */
export function stepStory(review: Review, step: number, game: Game): Child[] {
  const turn = review.turns[step - 1];
  if (!turn) {
    const { possible, target } = review.opening;
    const fitted = game.hidesWords
      ? [t.fittedUnnamed({ count: possible })]
      : t.fitted({ count: possible, word: wordElement("b", target, game) });
    return [h("p", {}, ...fitted)];
  }
  const result = (turn.hit ? t.hit : t.miss)({ guess: nameGuess(turn, game.lang) });
  return [h("p", {}, result, " ", ...move(turn, game)), p("aside", judge(turn, game.lang))];
}

/** The answers that the host could have given to a step's guess. */
export function stepFamilies(review: Review, step: number, game: Game): Child[] {
  const turn = review.turns[step - 1];
  if (!turn) return [h("h3", {}, t.choices), p("aside", t.aboutFamilies)];
  return [
    h("h3", {}, t.ways({ count: turn.familyCount, guess: nameGuess(turn, game.lang) })),
    familyBars(turn.families, { script: game, total: turn.familyCount, mark: t.chosen }),
    game.hidesWords && turn.familyCount > 1 && p("aside", t.othersSecret),
  ];
}
