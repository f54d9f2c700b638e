import * as t from "#messages/play";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import { isComposing } from "../lib/composing.ts";
import { button, h, moveFocus, setChildren } from "../lib/dom.ts";
import { askForWord } from "./word-field.ts";

interface Actions {
  hint(): void;
  /** Resolves to whether the guess was played, rather than refused. */
  guessWord(word: string): Promise<boolean>;
  resign(): void;
}

export interface ActionBar {
  element: HTMLElement;
  show(game: Game): void;
}

/** The row under the keys: hint, guess the word, give up. The last two ask their question in its place. */
export function createActionBar(first: Game, actions: Actions): ActionBar {
  const hint = button(t.hint, actions.hint, "quiet");
  const word = button(t.guessWord, openWordField, "quiet");
  const resign = button(t.giveUp, confirmResigning, "quiet");
  const onkeydown = (event: KeyboardEvent): unknown =>
    event.key === "Escape" && !isComposing(event) && close();
  const element = h("div", { class: "moves", onkeydown }, hint, word, resign);
  let opener = word;

  function close(): void {
    setChildren(element, hint, word, resign);
    moveFocus(opener);
  }

  function openWordField(): void {
    opener = word;
    askForWord(
      element,
      first,
      async (text, field) => (await actions.guessWord(text)) && field.isConnected && close(),
      close,
    );
  }

  function confirmResigning(): void {
    const stay = button(t.keepPlaying, close, "quiet");
    opener = resign;
    setChildren(element, button(t.confirm, actions.resign), stay);
    moveFocus(stay);
  }

  return {
    element,
    show({ hints, maxHints }) {
      hint.hidden = maxHints === 0;
      hint.textContent = maxHints === null ? t.hint : t.hints({ left: maxHints - hints });
    },
  };
}
