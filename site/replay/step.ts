import type { Review, ReviewTurn } from "../../engine/rules/types.ts";
import { nameGuess } from "../ending/summary.ts";
import { type Child, h, p } from "../lib/dom.ts";
import { capitals, type Script, wordElement } from "../lib/text.ts";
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

/** The account of one step, in words. Step 0 is the opening board. */
export function stepStory(review: Review, step: number, script: Script): Child[] {
  const word = (text: string): HTMLElement => wordElement("b", text, script);
  const turn = review.turns[step - 1];
  if (!turn) {
    const { possible, target, par } = review.opening;
    return [h("p", {}, ...t.replay.fitted(possible, word(target))), p("aside", t.replay.parWas(par))];
  }
  const result = (turn.hit ? t.replay.hit : t.replay.miss)(nameGuess(turn, script.lang));
  const move = turn.dodged
    ? t.replay.dropped(word(turn.held), word(turn.target))
    : t.replay.kept(word(turn.target));
  return [h("p", {}, result, " ", ...move), p("aside", judge(turn, script.lang))];
}

/** The answers that the host could have given to a step's guess. */
export function stepFamilies(review: Review, step: number, script: Script): Child[] {
  const turn = review.turns[step - 1];
  if (!turn) return [h("h3", {}, t.replay.choices), p("aside", t.replay.aboutFamilies)];
  const marked = turn.families.find(({ chosen }) => chosen);
  return [
    h("h3", {}, t.replay.ways(turn.familyCount, nameGuess(turn, script.lang))),
    familyBars(turn.families, { script, total: turn.familyCount, marked, mark: t.replay.chosen }),
  ];
}
