import { isComposing } from "./composing.ts";
import { type Attributes, type Child, div, h } from "./dom.ts";

export type Option = [value: string, label: string];

let fieldCount = 0;

/** A control with its label. */
export function field(label: string, control: HTMLElement): HTMLElement {
  control.id = `field-${++fieldCount}`;
  return div("field", h("label", { for: control.id }, label), control);
}

/** Replaces a menu's options. Where `value` is not among them, the first is chosen. */
export function setOptions(menu: HTMLSelectElement, options: Option[], value: string): HTMLSelectElement {
  menu.replaceChildren(
    ...options.map(([own, label]) => h("option", { value: own, selected: own === value }, label)),
  );
  return menu;
}

export const select = (options: Option[], value = ""): HTMLSelectElement =>
  setOptions(h("select"), options, value);

export const checkbox = (checked: boolean): HTMLInputElement => h("input", { type: "checkbox", checked });

/** A field for a word, which the browser must not correct. */
export function wordInput(onEnter: () => void, attributes: Attributes): HTMLInputElement {
  const onkeydown = (event: KeyboardEvent): unknown =>
    event.key === "Enter" && !isComposing(event) && onEnter();
  return h("input", {
    autocomplete: "off",
    autocapitalize: "none",
    spellcheck: "false",
    onkeydown,
    ...attributes,
  });
}

/** A checkbox or radio button, with a name and a line that explains it. */
export function choice(input: HTMLInputElement, name: string, line: Child): HTMLElement {
  return h("label", { class: "choice" }, input, h("span", {}, h("b", {}, name), " ", h("small", {}, line)));
}
