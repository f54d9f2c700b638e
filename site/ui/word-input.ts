import { isComposing } from "../lib/composing.ts";
import { takeFocus } from "./focus.ts";
import { html, nothing, type View } from "./view.ts";

interface WordInput {
  /** Its name, unless it has the `id` that `field` gives. */
  label?: string;
  id?: string;
  placeholder?: string;
  /** What it holds at first. */
  value?: string;
  maxLength: number;
  onInput(text: string): unknown;
  onEnter(input: HTMLElement): unknown;
  /** A person's name, which takes capitals and may be filled in. */
  isName?: boolean;
  lang?: string;
  dir?: string;
  /** As for `takeFocus`. */
  focus?: unknown;
}

/** A field that the browser must not correct. It is in no form, because a sandboxed frame may not submit one. */
export const wordInput = ({ onInput, onEnter, isName, ...field }: WordInput): View => html`<input
  id=${field.id ?? nothing} aria-label=${field.label ?? nothing} placeholder=${field.placeholder ?? nothing}
  value=${field.value ?? nothing} maxlength=${field.maxLength}
  lang=${field.lang ?? nothing} dir=${field.dir ?? nothing} spellcheck="false" enterkeyhint="go"
  autocomplete=${isName ? "nickname" : "off"} autocapitalize=${isName ? "words" : "none"} ${takeFocus(field.focus)}
  @input=${({ target }: Event) => onInput((target as HTMLInputElement).value)}
  @keydown=${(event: KeyboardEvent) => event.key === "Enter" && !isComposing(event) && onEnter(event.target as HTMLElement)}>`;
