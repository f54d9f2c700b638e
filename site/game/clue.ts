import * as t from "#messages/play";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import { button, div, h, moveFocus, setChildren } from "../lib/dom.ts";

export interface Clue {
  element: HTMLElement;
  show(game: Game): void;
}

/** Past this many characters, a clue is set smaller. */
const SHORT = 90;

/** The clue, or the button that asks for it. It takes no room in a game that has neither. */
export function createClue(ask: () => void): Clue {
  const offer = button(t.showClue, ask);
  // A long clue scrolls on a small screen, so the keyboard must be able to reach it.
  const text = h("p", { class: "clue", dir: "auto", role: "note", "aria-label": t.clue, tabindex: 0 });
  const element = div("clue-place");

  return {
    element,
    show({ clue = "", clueOnRequest, lang }) {
      const part = clue ? text : clueOnRequest ? offer : null;
      if (part === element.firstChild) return;
      const hadFocus = document.activeElement === offer;
      setChildren(text, h("span", { lang }, clue));
      text.classList.toggle("long", clue.length > SHORT);
      setChildren(element, part);
      if (hadFocus) moveFocus(part ?? element.closest("section"));
    },
  };
}
