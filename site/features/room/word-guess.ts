import * as t from "#messages/play";
import { askForWord } from "../../game/word-field.ts";
import { isComposing } from "../../lib/composing.ts";
import { button, h, moveFocus, setChildren } from "../../lib/dom.ts";
import type { Script } from "../../lib/text.ts";

export interface WordGuess {
  element: HTMLElement;
  /** A turn was played. A word that was refused stays, to be mended. */
  played(wrongWords: string[]): void;
}

/** "Guess the word", which asks its question in its own place. */
export function createWordGuess(script: Script, guess: (word: string) => void): WordGuess {
  const opener = button(t.guessWord, () => askForWord(element, script, guess, close), "quiet");
  const onkeydown = (event: KeyboardEvent): unknown =>
    event.key === "Escape" && !isComposing(event) && close();
  const element = h("div", { class: "moves", onkeydown }, opener);
  let missed = 0;

  function close(): void {
    setChildren(element, opener);
    // Not the button, where Enter would open it again.
    moveFocus(element.closest<HTMLElement>("[tabindex]"));
  }

  return {
    element,
    played({ length }) {
      if (length > missed && !element.contains(opener)) close();
      missed = length;
    },
  };
}
