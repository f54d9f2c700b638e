import * as t from "#messages/replay";
import type { Review, ReviewTurn } from "../../../engine/rules/types.ts";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import { hostOf } from "../../lib/modes.ts";
import { nameGuess } from "../../lib/text.ts";
import { aside, gameWord } from "../../ui/controls.ts";
import { familyBars } from "../../ui/families.ts";
import { html, type View, when } from "../../ui/view.ts";
import { judge } from "./wording.ts";

/** What the host did with its word. A lesson's other words stay secret, so there it names none. */
function move({ dodged, held, target, mode }: ReviewTurn, game: Game): View {
  const host = hostOf(mode).inSentence;
  if (game.hidesWords) return (dodged ? t.swapped : t.stayed)({ host });
  const [old, next] = [held, target].map((word) => gameWord(word, game));
  return dodged ? t.dropped({ host, old, next }) : t.kept({ host, word: next });
}

/** The account of one step, in words. Step 0 is the opening board. */
export function stepStory(review: Review, step: number, game: Game): View {
  const turn = review.turns[step - 1];
  if (!turn) {
    const { possible, target } = review.opening;
    const fitted = game.hidesWords
      ? t.fittedUnnamed({ count: possible })
      : t.fitted({ count: possible, word: gameWord(target, game) });
    return html`<p>${fitted}</p>`;
  }
  const result = (turn.hit ? t.hit : t.miss)({ guess: nameGuess(turn, game.lang) });
  return html`<p>${result} ${move(turn, game)}</p>${aside(judge(turn, game.lang))}`;
}

/** The answers that the host could have given to a step's guess. */
export function stepFamilies(review: Review, step: number, game: Game): View {
  const turn = review.turns[step - 1];
  if (!turn) return html`<h3>${t.choices}</h3>${aside(t.aboutFamilies)}`;
  return html`
    <h3>${t.ways({ count: turn.familyCount, guess: nameGuess(turn, game.lang) })}</h3>
    ${familyBars(turn.families, { script: game, total: turn.familyCount, mark: t.chosen })}
    ${when(game.hidesWords && turn.familyCount > 1, () => aside(t.othersSecret))}`;
}
