/** A game in play, whether it is one player's or a room's. Give it a new key for each game, as `screen` does. */

import * as t from "#messages/play";
import type { GameView } from "../../../engine/rules/types.ts";
import { lazyPart } from "../../lib/lazy.ts";
import type { PictureName } from "../../lib/pictures.ts";
import { capitals, writing } from "../../lib/text.ts";
import { board } from "../../ui/board.ts";
import { button, spoken } from "../../ui/controls.ts";
import { type KeyboardOptions, keyboard } from "../../ui/keyboard.ts";
import { picture } from "../../ui/pictures/picture.ts";
import { classes, html, keyed, nothing, type View, when } from "../../ui/view.ts";
import { letterField } from "./letter-field.ts";
import { meter } from "./meter.ts";
import { type Moves, moves } from "./moves.ts";
import { isCornered, type Remark } from "./remarks.ts";
import * as css from "./table.css";

export interface TableOptions extends KeyboardOptions, Moves {
  picture: PictureName;
  remark?: Remark;
  /** Such as "Word 3 of 12". */
  progress?: string;
  /** Laid over the corners beside the picture. */
  corners?: View;
  /** A line between the board and the keys. */
  prompt?: View;
  /** Whether something stands beside the table, so that it stays one column. */
  isNarrow?: boolean;
  /** Without it, a clue on request is not offered. */
  onClue?(): unknown;
  /** Has the host say what par or its own name means. Without it, neither is shown. */
  onExplain?(meaning: string): unknown;
}

/** Past this many characters, a clue is set smaller. */
const SHORT_CLUE = 90;

/** Digits are parts of emoji, so a number is drawn large too. */
const ONLY_EMOJI = /^[\p{ExtPict}\p{EComp} ]+$/u;

export const speechModule = lazyPart(() => import("./speech.ts"));

export const clueClasses = (clue: string): string =>
  classes(css.clue, clue.length > SHORT_CLUE ? css.long : ONLY_EMOJI.test(clue) && css.emoji);

function clueView({ clue, clueOnRequest, lang }: GameView, onClue?: () => unknown): View {
  if (!clue) return clueOnRequest && onClue ? button(t.showClue, onClue) : nothing;
  const clueLang = speechModule()?.clueLanguage(clue, lang);
  // A long clue scrolls on a small screen, so the keyboard must be able to reach it.
  return html`<p class=${clueClasses(clue)} dir="auto" role="note" aria-label=${t.clue} tabindex="0"
    ><span lang=${clueLang}>${clue}</span></p>${speechModule()?.clueReader(clue, clueLang)}`;
}

const saidView = ({ say, lang, turns }: GameView, waiting: string[]): View =>
  say &&
  html`<div class=${css.saidPlace}>${speechModule()?.saidWord(say, lang, turns + waiting.length > 0)}</div>`;

function boardView(game: GameView): View {
  const pattern = [...game.pattern];
  return board(game.pattern, game, {
    text: game.answer,
    mark: (index) => (pattern[index] === "_" ? !!game.answer && "unfound" : !game.turns && "fresh"),
  });
}

function wrongGuesses(game: GameView): View {
  const { lang, dir } = writing(game);
  const guesses = [...game.wrong, ...game.wrongWords].map(
    (guess) => html`<s lang=${lang} dir=${dir}>${capitals(guess, lang)}</s>`,
  );
  return html`<p class=${css.wrong}>${when(guesses.length, () => spoken(t.wrongGuesses))}${guesses}</p>`;
}

export const table = (game: GameView, options: TableOptions): View => html`
  <section class=${classes(css.table, options.isNarrow && css.narrow)} aria-label=${t.title} tabindex="-1">
    ${letterField(game, options.onLetter)}
    <div class=${css.host}>
      ${when(options.progress, (text) => html`<p class=${css.progress}>${text}</p>`)}
      <div class=${css.scene}>${picture(options.picture, game, isCornered(game) && "sweating")}</div>
      ${options.corners}
      <p class=${css.remark}>${keyed(options.remark, html`<span>${options.remark?.text}</span>`)}</p>
      ${meter(game, options.onExplain)}
      ${saidView(game, options.waiting)}
    </div>
    <div class=${css.player}>
      <div class=${css.cluePlace}>${clueView(game, options.onClue)}</div>
      ${boardView(game)}
      ${wrongGuesses(game)}
      ${options.prompt}
      ${keyboard(game, options)}
      ${moves(game, options)}
    </div>
  </section>`;
