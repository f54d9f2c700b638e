import { h } from "../lib/dom.ts";

export interface Announcer {
  element: HTMLElement;
  say(text: string): void;
}

const KEPT = 8;

/** While one is open, the rest of the page is out of a screen reader's reach. */
export const dialogOnTop = (): Element | null => document.querySelector("dialog[open]");

/** Speaks to a screen reader. It is a log, so that quick guesses queue up and do not cut each other off. */
export function createAnnouncer(): Announcer {
  const element = h("div", { class: "spoken", role: "log" });
  return {
    element,
    say(text) {
      dialogOnTop()?.append(h("p", { class: "spoken", role: "alert" }, text));
      element.append(h("p", {}, text));
      if (element.children.length > KEPT) element.firstChild?.remove();
    },
  };
}
