/** The host owns up. */

import * as t from "#messages/confession";
import type { GameView, Review } from "../../../engine/rules/types.ts";
import { prefersReducedMotion } from "../../lib/motion.ts";
import type { Script } from "../../lib/text.ts";
import { board } from "../../ui/board.ts";
import { aside, button, gameWord } from "../../ui/controls.ts";
import { takeFocus } from "../../ui/focus.ts";
import { html, local, type View, when } from "../../ui/view.ts";
import { admission, judgeVerdict, secretSwitches, wordsNotHeld } from "./admission.ts";
import { Cards } from "./cards.ts";
import * as css from "./confession.css";
import * as endingCss from "./ending.css";
import { switchesIn } from "./summary.ts";
import { turnList } from "./turn-list.ts";

interface Options {
  /** The player's verdict, if one was asked for. */
  accused?: boolean;
  takesFocus?: boolean;
  /** Stretches the cards' time. */
  slowness?: number;
}

/** The host's word on cards. The list of switches tells a screen reader the same story, at its own pace. */
function cardTable({ hand, isPlaying }: Cards, { opening }: Review, script: Script): View {
  const [known, letters] = [[...hand.pattern], [...hand.word]];
  const mark = (at: number): string | false =>
    known[at] !== "_" ? "known" : !!hand.isStruck?.(letters[at]) && "struck";
  return html`
    <div class=${css.hand} ?data-playing=${isPlaying} aria-hidden="true">
      <p class=${endingCss.caption}>${hand.caption}</p>
      ${board(opening.pattern, script, { text: hand.word, mark })}
    </div>`;
}

const switchList = (review: Review, script: Script, isOpen: boolean): View => html`
  <details ?open=${isOpen}>
    <summary>${t.switches}</summary>
    <p class=${css.ledgerHead}>${t.began({ word: gameWord(review.opening.target, script), count: review.opening.possible })}</p>
    ${turnList(review, script, t.switches, switchesIn(review))}
  </details>`;

function evidence(review: Review, game: GameView, slowness: number): View {
  const hasSwitched = review.switches > 0;
  if (game.hidesWords) return when(hasSwitched, () => aside(secretSwitches(review, game.lang)));

  function start(): { cards: Cards; canPlay: boolean; isListOpen: boolean } {
    const cards = new Cards(review, game, slowness);
    const canPlay = hasSwitched && !prefersReducedMotion();
    if (canPlay) void cards.play();
    // On a phone the cards tell the story, and the list would push all else out of sight.
    return { cards, canPlay, isListOpen: !canPlay || matchMedia("(min-width: 52rem)").matches };
  }
  const control = (cards: Cards): View =>
    button(
      cards.isPlaying ? t.skip : t.watchAgain,
      () => (cards.isPlaying ? cards.rest() : cards.play()),
      "quiet small",
    );

  return local(
    start,
    ({ cards, canPlay, isListOpen }) => html`
      ${cardTable(cards, review, game)}
      ${when(
        hasSwitched,
        () =>
          html`<div class=${css.switches}>${when(canPlay, () => control(cards))}${switchList(review, game, isListOpen)}</div>`,
      )}
      ${when(wordsNotHeld(review, game.lang), aside)}`,
  );
}

/** A sheet on which the host owns up, under its headline. */
export const confessionSheet = (headline: View, content: View, takesFocus = false): View =>
  html`<div class="sheet ${endingCss.speech} ${css.confession}"><h3 tabindex="-1" ${takeFocus(takesFocus)}>${headline}</h3>${content}</div>`;

export function confession(
  review: Review,
  game: GameView,
  { accused, takesFocus, slowness = 1 }: Options = {},
): View {
  if (review.opening.possible === 1)
    return html`<p class="aside ${endingCss.speech} ${css.confession}">${t.noChoice}</p>`;
  const [headline, detail] = admission(review, accused === false);
  const stamp = when(
    accused !== undefined,
    () => html`<span class=${css.stamp}>${judgeVerdict(review, !!accused).stamp}</span> `,
  );
  return confessionSheet(
    [stamp, headline],
    html`<p>${detail}</p>${evidence(review, game, slowness)}`,
    takesFocus,
  );
}
