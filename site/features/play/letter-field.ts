import * as t from "#messages/play";
import { isComposing } from "../../lib/composing.ts";
import { type Script, writing } from "../../lib/text.ts";
import { moveFocus } from "../../ui/focus.ts";
import { effect, html, nothing, type View } from "../../ui/view.ts";
import * as css from "./letter-field.css";

/** Has the field take the focus whenever the player has put that nowhere else in the table. */
function holdFocus(field: HTMLElement, keys: string): void {
  const table = field.parentElement as HTMLElement;
  /** Takes the focus if that is on this element or around it, or nowhere. */
  function takeFrom(element: EventTarget | null): void {
    const holder = document.activeElement;
    if (holder?.contains(element as Node) && !holder.matches("input")) moveFocus(field);
  }
  table.addEventListener("focus", () => moveFocus(field));
  // A click from the keyboard has no count, and leaves the focus where it is.
  table.addEventListener("click", ({ detail, target }) => detail && takeFrom(target));
  table.addEventListener("keydown", (event) => {
    const lacksMethod = /^[a-z]$/.test(event.key) && !keys.includes("a");
    if (lacksMethod || event.key === "Dead" || isComposing(event)) takeFrom(event.target);
  });
  takeFrom(table);
}

/**
 * Lets an input method or a dead key type a guess, since those work only in a field. It shows only while a letter is
 * being composed. It must be the table's first child, so that Tab leads on to the keys.
 */
export function letterField(script: Script, onLetter: (letter: string) => unknown): View {
  const keys = script.alphabet.join("");
  if (/^[a-z]+$/.test(keys)) return nothing;

  function take({ target }: Event): void {
    const field = target as HTMLInputElement;
    const typed = field.value.normalize("NFKC");
    field.value = "";
    // ー and ʼ are letters to Unicode, but show from the start.
    for (const letter of typed.match(/[^\P{L}\p{Lm}]/gu) ?? []) onLetter(letter);
  }

  // A phone's own keyboard would cover the game's.
  const inputMode = matchMedia("(pointer: coarse)").matches ? "none" : nothing;
  return html`<input class=${css.letterField} aria-label=${t.typeLetter} placeholder=" " tabindex="-1" autocomplete="off"
    spellcheck="false" inputmode=${inputMode} lang=${script.lang} dir=${writing(script).dir}
    @compositionend=${take} @input=${(event: InputEvent) => event.isComposing || take(event)}
    @paste=${(event: Event) => event.preventDefault()} ${effect(true, (field) => holdFocus(field, keys))}>`;
}
