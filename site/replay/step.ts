import type { Review, ReviewTurn } from "../../engine/rules/types.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import { nameGuess } from "../ending/turns.ts";
import { type Child, h, p } from "../lib/dom.ts";
import { hostOf } from "../lib/modes.ts";
import { capitals, wordElement } from "../lib/text.ts";
import * as t from "../messages/index.ts";
import { familyBars } from "./families.ts";

/** What a guess cost against perfect play, as far as the bounds on par prove it. */
export function judge({ guess, best, cost, kind }: ReviewTurn, lang: string): string {
  const advice = kind === "letter" && guess === best ? t.replay.wasBest : t.replay.best(capitals(best, lang));
  const costOf = cost.atLeast === cost.atMost ? t.replay.cost : t.replay.costAtLeast;
  if (cost.atLeast > 0) return `${advice} ${costOf(cost.atLeast)}`;
  if (cost.atMost < 0) return `${advice} ${t.replay.gained}`;
  return cost.atMost === 0 && guess !== best ? `${advice} ${t.replay.costNothing}` : advice;
}

/** What the host did with its word. A lesson's other words stay secret, so there it names none. */
function move({ dodged, held, target, mode }: ReviewTurn, game: Game): Child[] {
  const host = hostOf(mode).inSentence;
  if (game.hidesWords) return [(dodged ? t.replay.swapped : t.replay.stayed)(host)];
  const [old, next] = [held, target].map((word) => wordElement("b", word, game));
  return dodged ? t.replay.dropped(host, old, next) : t.replay.kept(host, next);
}

/** The account of one step, in words. Step 0 is the opening board. */
export function stepStory(review: Review, step: number, game: Game): Child[] {
  const turn = review.turns[step - 1];
  if (!turn) {
    const { possible, target } = review.opening;
    const fitted = game.hidesWords
      ? [t.replay.fittedUnnamed(possible)]
      : t.replay.fitted(possible, wordElement("b", target, game));
    return [h("p", {}, ...fitted)];
  }
  const result = (turn.hit ? t.replay.hit : t.replay.miss)(nameGuess(turn, game.lang));
  return [h("p", {}, result, " ", ...move(turn, game)), p("aside", judge(turn, game.lang))];
}

/** The answers that the host could have given to a step's guess. */
export function stepFamilies(review: Review, step: number, game: Game): Child[] {
  const turn = review.turns[step - 1];
  if (!turn) return [h("h3", {}, t.replay.choices), p("aside", t.replay.aboutFamilies)];
  return [
    h("h3", {}, t.replay.ways(turn.familyCount, nameGuess(turn, game.lang))),
    familyBars(turn.families, { script: game, total: turn.familyCount, mark: t.replay.chosen }),
    game.hidesWords && turn.familyCount > 1 && p("aside", t.replay.othersSecret),
  ];
}
