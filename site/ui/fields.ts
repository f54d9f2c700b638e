import { live } from "lit-html/directives/live.js";
import * as css from "./fields.css";
import { html, local, nothing, type View } from "./view.ts";

export type Option<Value extends string = string> = [value: Value, label: string, lang?: string];

let fieldCount = 0;

/** A control with its label. The control must take the `id`. */
export const field = (label: string, control: (id: string) => View): View =>
  local(
    () => ({ id: `field-${++fieldCount}` }),
    ({ id }) => html`<div class=${css.field}><label for=${id}>${label}</label>${control(id)}</div>`,
  );

/** Fields side by side, which wrap. */
export const fields = (...content: View[]): View => html`<div class=${css.fields}>${content}</div>`;

/** What was typed or chosen, for an `input` or `change` listener. */
export const valueIn = ({ target }: Event): string => (target as HTMLInputElement).value;

/** The inside of a `select`. Where `value` is not among the options, the first is chosen. */
export function optionList(options: Option[], value: string): View {
  const chosen = options.some(([own]) => own === value) ? value : options[0]?.[0];
  return options.map(
    ([own, label, lang]) =>
      html`<option value=${own} lang=${lang ?? nothing} .selected=${live(own === chosen)}>${label}</option>`,
  );
}

export const menu = <Value extends string>(
  label: string,
  options: Option<Value>[],
  value: string,
  onChange: (value: Value) => unknown,
): View =>
  field(
    label,
    (id) =>
      html`<select id=${id} @change=${(event: Event) => onChange(valueIn(event) as Value)}>${optionList(options, value)}</select>`,
  );

export interface Choice {
  name: string;
  /** The line that explains it. */
  line: View;
  checked: boolean;
  onChange(checked: boolean): unknown;
  disabled?: boolean;
  /** Makes it a radio button, and not a checkbox. */
  radio?: { group: string; value: string };
}

export const choice = ({ name, line, checked, onChange, disabled, radio }: Choice): View => html`
  <label class=${css.choice}>
    <input type=${radio ? "radio" : "checkbox"} name=${radio?.group ?? nothing} value=${radio?.value ?? nothing}
      .checked=${live(checked)} ?disabled=${disabled} @change=${({ target }: Event) => onChange((target as HTMLInputElement).checked)}>
    <span><b>${name}</b> <small>${line}</small></span>
  </label>`;

/** Radio buttons, each in a box. */
export const boxedChoices = (choices: Choice[]): View =>
  html`<div class=${css.modes}>${choices.map(choice)}</div>`;
