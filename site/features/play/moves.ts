import * as t from "#messages/play";
import type { GameView } from "../../../engine/rules/types.ts";
import { isComposing } from "../../lib/composing.ts";
import { redraw } from "../../lib/redraw.ts";
import { writing } from "../../lib/text.ts";
import { button } from "../../ui/controls.ts";
import { html, local, nothing, type View, when } from "../../ui/view.ts";
import { wordInput } from "../../ui/word-input.ts";
import * as css from "./moves.css";

/** Each has its button only where it is given. */
export interface Moves {
  onWord?(word: string): unknown;
  onHint?(): unknown;
  onResign?(): unknown;
}

interface State {
  asking?: "word" | "resign";
  /** The question that was cancelled, whose button takes the focus back. */
  cancelled?: State["asking"];
  word: string;
  /** How many words had been guessed when the field opened. It stays open until another is, so a refused one can be mended. */
  wordsBefore: number;
}

const LONGEST_WORD = 200;

function row(state: State, game: GameView, { onWord, onHint, onResign }: Moves): View {
  function ask(asking: State["asking"]): void {
    Object.assign(state, { asking, cancelled: state.asking, word: "", wordsBefore: game.wrongWords.length });
    redraw();
  }
  const cancel = (): void => ask(undefined);
  const submit = (): unknown => state.word && onWord?.(state.word);

  const field = (): View => html`
    ${wordInput({
      label: t.wholeWord,
      placeholder: t.yourWord,
      maxLength: LONGEST_WORD,
      ...writing(game),
      focus: true,
      onInput: (text) => (state.word = text.trim()),
      onEnter: submit,
    })}
    ${button(t.guess, submit, "primary")}
    ${button(t.cancel, cancel, "quiet")}`;
  const question = (): View =>
    html`${button(t.confirm, () => onResign?.())} ${button(t.keepPlaying, cancel, "quiet", true)}`;
  const hint = game.maxHints === null ? t.hint : t.hints({ left: game.maxHints - game.hints });
  const buttons = (): View => html`
    ${when(game.maxHints !== 0 && onHint, (onHint) => button(hint, onHint, "quiet"))}
    ${button(t.guessWord, () => ask("word"), "quiet", state.cancelled === "word")}
    ${when(onResign, () => button(t.giveUp, () => ask("resign"), "quiet", state.cancelled === "resign"))}`;

  if (state.asking === "word" && game.wrongWords.length > state.wordsBefore)
    state.asking = state.cancelled = undefined;
  const onKey = (event: KeyboardEvent): unknown =>
    event.key === "Escape" && state.asking && !isComposing(event) && cancel();
  return html`<div class=${css.moves} @keydown=${onKey}>${state.asking ? { word: field, resign: question }[state.asking]() : buttons()}</div>`;
}

/** The row under the keys: hint, guess the word, give up. The last two ask their question in its place. */
export const moves = (game: GameView, actions: Moves): View =>
  actions.onWord
    ? local<State>(
        () => ({ word: "", wordsBefore: 0 }),
        (state) => row(state, game, actions),
      )
    : nothing;
