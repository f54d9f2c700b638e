import * as t from "#messages/replay";
import type { Review } from "../../../engine/rules/types.ts";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import { nameGuess } from "../../lib/text.ts";
import { aside, gameWord } from "../../ui/controls.ts";
import { familyBars } from "../../ui/families.ts";
import { html, type View, when } from "../../ui/view.ts";
import { judge, story } from "./wording.ts";

/** The account of one step, in words. Step 0 is the opening board. */
export const stepStory = (review: Review, step: number, game: Game): View =>
  html`<p>${story(review, step, game, (word) => gameWord(word, game))}</p>${when(step, () => aside(judge(review, step - 1, game.lang)))}`;

/** The answers that the host could have given to a step's guess. */
export function stepFamilies(review: Review, step: number, game: Game): View {
  const turn = review.turns[step - 1];
  if (!turn) return html`<h3>${t.choices}</h3>${aside(t.aboutFamilies)}`;
  return html`
    <h3>${t.ways({ count: turn.familyCount, guess: nameGuess(turn, game.lang) })}</h3>
    ${familyBars(turn.families, { script: game, total: turn.familyCount, mark: t.chosen })}
    ${when(game.hidesWords && turn.familyCount > 1, () => aside(t.othersSecret))}`;
}
