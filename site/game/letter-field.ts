import * as t from "#messages/play";
import { isComposing } from "../lib/composing.ts";
import { h, moveFocus } from "../lib/dom.ts";
import { type Script, writing } from "../lib/text.ts";

/**
 * Lets an input method or a dead key type a guess, since those work only in a field. It shows only while a
 * letter is being composed, and holds the focus whenever the player has put that nowhere else.
 */
export function addLetterField(table: HTMLElement, script: Script, press: (letter: string) => void): void {
  const keys = script.alphabet.join("");
  if (/^[a-z]+$/.test(keys)) return;
  const field = h("input", {
    class: "letter-field",
    "aria-label": t.typeLetter,
    placeholder: " ",
    tabindex: -1,
    autocomplete: "off",
    spellcheck: "false",
    // A phone's own keyboard would cover the game's.
    inputmode: matchMedia("(pointer: coarse)").matches && "none",
    ...writing(script),
    oncompositionend: take,
    oninput: (event: InputEvent) => event.isComposing || take(),
    onpaste: (event: Event) => event.preventDefault(),
  });

  function take(): void {
    const typed = field.value.normalize("NFKC");
    field.value = "";
    // ー and ʼ are letters to Unicode, but show from the start.
    for (const letter of typed.match(/[^\P{L}\p{Lm}]/gu) ?? []) press(letter);
  }

  /** Takes the focus if that is on this element or around it, or nowhere. */
  function takeFocusFrom(element: Element): void {
    const holder = document.activeElement;
    if (holder?.contains(element) && !holder.matches("input")) moveFocus(field);
  }

  // First, so that Tab leads on to the keys.
  table.prepend(field);
  table.addEventListener("focus", () => moveFocus(field));
  // A click from the keyboard has no count, and leaves the focus where it is.
  table.addEventListener("click", ({ detail, target }) => detail && takeFocusFrom(target as Element));
  table.addEventListener("keydown", (event) => {
    const lacksMethod = /^[a-z]$/.test(event.key) && !keys.includes("a");
    if (lacksMethod || event.key === "Dead" || isComposing(event)) takeFocusFrom(event.target as Element);
  });
  // By then the table is on the page.
  setTimeout(() => takeFocusFrom(table));
}
