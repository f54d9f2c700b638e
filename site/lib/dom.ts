import { linkTo } from "./links.ts";
import { guardTaps } from "./taps.ts";
import { capitals, type Script, writing } from "./text.ts";

export type Child = Node | string | false | null | undefined;
export type Attributes = Record<string, string | number | boolean | undefined | ((event: never) => unknown)>;

function fill<T extends HTMLElement | SVGElement>(element: T, attributes: Attributes, children: Child[]): T {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === false) continue;
    if (typeof value === "function") element.addEventListener(name.slice(2), value as EventListener);
    // The Content-Security-Policy forbids a style attribute, but not this.
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  setChildren(element, ...children);
  return element;
}

/** Makes an element. Strings become text, never markup. `on…` adds a listener and `--…` a CSS variable. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(document.createElement(tag), attributes, children);
}

/** `h`, for SVG. */
export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function setChildren(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

/** Any page with a button is guarded against double taps. */
export function button(label: Child, onclick: () => unknown, kind = ""): HTMLButtonElement {
  guardTaps();
  return h("button", { type: "button", class: `button ${kind}`, onclick }, label);
}

const withClass =
  (tag: "div" | "p" | "span" | "dl") =>
  (kind: string, ...children: Child[]): HTMLElement =>
    h(tag, { class: kind }, ...children);
export const [div, p, span, dl] = (["div", "p", "span", "dl"] as const).map(withClass);

/** A panel under its heading, which also names it to a screen reader. */
export const sheet = (title: string, ...children: Child[]): HTMLElement =>
  h("section", { class: "sheet stack", "aria-label": title }, h("h2", {}, title), ...children);

export const alertLine = (text: string): HTMLElement => h("p", { role: "alert" }, text);

/** One entry of a `dl` of figures. */
export const figure = (label: string, value: string | HTMLElement): HTMLElement =>
  h("div", {}, h("dt", {}, label), typeof value === "string" ? h("dd", {}, value) : value);

/** Text that only a screen reader gets. */
export const spoken = (text: string): HTMLElement => span("spoken", text);

/** Moves the focus within this document, but never takes it from a page that frames it. */
export function moveFocus(element: HTMLElement | null | undefined): void {
  if (window === window.top || document.hasFocus()) element?.focus({ preventScroll: true });
}

export const sleep = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

export const prefersReducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** A word of the game, in capitals. */
export const wordElement = (
  tag: "b" | "s" | "span",
  word: string,
  script: Script,
  kind?: string,
): HTMLElement => h(tag, { class: kind, ...writing(script) }, capitals(word, script.lang));

export const linkButton = (path: string, label: string, kind = "primary"): HTMLElement =>
  h("a", { class: `button ${kind}`, href: linkTo(path) }, label);
