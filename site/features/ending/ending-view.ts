import * as confessionText from "#messages/confession";
import * as t from "#messages/ending";
import type { GameView, Review } from "../../../engine/rules/types.ts";
import { announce } from "../../lib/announcements.ts";
import { clueLanguage } from "../../lib/clue-language.ts";
import { prefersReducedMotion } from "../../lib/motion.ts";
import type { PictureName } from "../../lib/pictures.ts";
import { alertLine, aside, button, gameWord } from "../../ui/controls.ts";
import { openDialogElement, takeFocus } from "../../ui/focus.ts";
import { picture } from "../../ui/pictures/picture.ts";
import { classes, effect, html, nothing, type View, when } from "../../ui/view.ts";
import { starMeanings, stars } from "../statistics/stars.ts";
import { wordsNotHeld } from "./admission.ts";
import { confession, switchList } from "./confession.ts";
import * as css from "./ending.css";
import type { Ending } from "./ending.ts";
import { panel } from "./panel.ts";
import { isPractice, resultHeading, scoreLine, starTip } from "./summary.ts";
import { wiktionaryUrl } from "./wiktionary.ts";

/** What a page adds to an ending. */
export interface EndingParts {
  /** The way on from here. It alone shows before the verdict, and Enter presses it. */
  main: View;
  /** Further buttons. They are folded away, unless the ending is brief. */
  others?: View;
  /** Names the button that unfolds them. */
  foldLabel: string;
  note?: View;
  /** What follows the confession. */
  lesson?(review: Review): View;
  /** What follows `others` in the fold. */
  extras?(review: Review): View;
}

/** "The answer was …", for under a heading. */
export const answerLine = (game: GameView): View =>
  html`<small>${t.answer({ word: gameWord(game.answer ?? "", game, css.answer) })}</small>`;

/** The answer's definition, or else its clue, or else where to look it up. */
export function meaning(game: Pick<GameView, "lang" | "definition" | "clue" | "list" | "answer">): View {
  const { definition, clue, lang } = game;
  if (definition)
    return html`<p class=${css.meaning}><q lang="en">${definition}</q> <cite>${t.wordNet}</cite></p>`;
  if (clue) return html`<p class=${css.meaning} dir="auto" lang=${clueLanguage(clue, lang)}>${clue}</p>`;
  return when(
    wiktionaryUrl(game),
    (url) =>
      html`<p class=${css.meaning}><a href=${url} target="_blank" rel="noreferrer">${t.wiktionary}</a></p>`,
  );
}

/** A quiet button within a note. */
export const offer = (content: View): View => html`<span class=${css.offer}>${content}</span>`;

const question = (text: View, answers: View): View =>
  html`<div class="sheet ${css.speech} ${css.question}">${text}<div class="row">${answers}</div></div>`;

function aftermath(ending: Ending, lesson: EndingParts["lesson"]): View {
  const { phase, game } = ending;
  switch (phase.name) {
    case "loading":
      return html`<p class=${css.caption}>${t.loading}</p>`;
    case "failed":
      return question(
        alertLine(phase.reason),
        button(t.askAgain, () => ending.load()),
      );
    case "asking":
      return question(
        html`<h3 ${effect(true, () => announce(`${t.question} ${t.ask}`))}>${t.question}</h3><p>${t.ask}</p>`,
        [button(t.accuse, () => phase.answer(true)), button(t.acquit, () => phase.answer(false))],
      );
    case "told": {
      const { review, accused, wasAsked } = phase;
      return html`${confession(review, game, { accused, takesFocus: wasAsked, isCompact: true })}${lesson?.(review)}`;
    }
    default:
      return nothing;
  }
}

/** Scrolls this document only: `scrollIntoView` would also move a page that frames it. */
function bringIntoSight(element: Element): void {
  const top = element.getBoundingClientRect().top - innerHeight / 3;
  scrollBy({ top, behavior: prefersReducedMotion() ? "auto" : "smooth" });
}

/** All that the first screen leaves out. It comes into sight as it is unfolded. */
function fold({ game, review, stars }: Ending, { others, foldLabel, extras }: EndingParts): View {
  const told = (review: Review): View => [
    when(review.switches, () => panel(css.switches, confessionText.switches, switchList(review, game))),
    when(review.opening.possible > 1 && wordsNotHeld(review, game.lang), aside),
    extras?.(review),
  ];
  return html`
    <section class=${css.fold} aria-label=${foldLabel} tabindex="-1" ${takeFocus(true)} ${effect(true, bringIntoSight)}>
      ${when(others, (others) => html`<div class="row">${others}</div>`)}
      ${when(!game.hidesWords && review, told)}
      ${when(stars !== undefined, () => html`<div class="aside ${css.key}">${starMeanings()}</div>`)}
    </section>`;
}

export function endingView(ending: Ending, name: PictureName, parts: EndingParts): View {
  const { game, review, isFresh, isUndecided, isUnfolded } = ending;
  const { main, others, foldLabel, note, lesson } = parts;
  const isBrief = ending.phase.name === "brief";
  const foldButton = (): View =>
    html`<button type="button" class="button quiet" aria-expanded=${isUnfolded} @click=${() => ending.toggleFold()}>${foldLabel}</button>`;
  const line = (text: View): View => html`<p class=${css.score}>${text}</p>`;

  function onKey({ key, target, currentTarget }: KeyboardEvent): void {
    if (key !== "Enter" || isUndecided || !(target as Element).matches("h2, h3, .ending")) return;
    (currentTarget as Element).querySelector<HTMLElement>(".next-steps .primary")?.click();
  }
  // Under a dialog the heading must wait for the focus, so it is announced.
  const announceUnderDialog = ({ textContent }: Element): unknown =>
    openDialogElement() && announce(textContent ?? "");

  return html`
    <section class=${classes(css.ending, isBrief && css.brief)} aria-label=${t.title} tabindex="-1" @keydown=${onKey}>
      <div class=${css.result}>
        <div class=${css.outcome}>
          ${picture(name, game, !!review?.switches && "caught")}
          <div>
            <h2 tabindex="-1" ${takeFocus(isFresh)} ${effect(isFresh, announceUnderDialog)}>${resultHeading(game)} ${answerLine(game)}</h2>
            ${when(ending.stars !== undefined && !isPractice(game), () => stars(ending.stars ?? 0))}
            ${line(scoreLine(game))}
            ${when(starTip(game, ending.stars), line)}
            ${when(note !== nothing && note, line)}
          </div>
        </div>
        ${meaning(game)}
        <div class=${classes(css.nextSteps, isUndecided && css.undecided)}>${main}${isBrief ? others : when(others ?? !game.hidesWords, foldButton)}</div>
      </div>
      ${when(!isBrief, () => html`<div class=${css.aftermath}>${aftermath(ending, lesson)}${when(isUnfolded, () => fold(ending, parts))}</div>`)}
    </section>`;
}
