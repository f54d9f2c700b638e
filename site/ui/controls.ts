/** The small parts whose styles are in base.css. */

import { linkTo } from "../lib/links.ts";
import { capitals, type Script, writing } from "../lib/text.ts";
import { takeFocus } from "./focus.ts";
import { html, nothing, type View } from "./view.ts";

/** `kind` is any of `primary`, `quiet` and `small`, or a class of the caller's. `focus` is as for `takeFocus`. */
export const button = (label: View, onClick: () => unknown, kind = "", focus?: unknown): View =>
  html`<button type="button" class="button ${kind}" @click=${() => onClick()} ${takeFocus(focus)}>${label}</button>`;

export const linkButton = (path: string, label: string, kind = "primary"): View =>
  html`<a class="button ${kind}" href=${linkTo(path)}>${label}</a>`;

/** A panel under its heading, which also names it to a screen reader. With `focus`, the heading takes the focus. */
export const sheet = (title: string, content: View, kind = "", focus?: unknown): View =>
  html`<section class="sheet stack ${kind}" aria-label=${title}><h2 tabindex=${focus ? -1 : nothing}
    ${takeFocus(focus)}>${title}</h2>${content}</section>`;

export const aside = (content: View): View => html`<p class="aside">${content}</p>`;

export const alertLine = (text: string): View => html`<p role="alert">${text}</p>`;

/** Text that only a screen reader gets. */
export const spoken = (text: string): View => html`<span class="spoken">${text}</span>`;

/** A word of the game, in capitals. */
export const gameWord = (word: string, script: Script, kind = ""): View =>
  html`<b class=${kind} lang=${script.lang} dir=${writing(script).dir}>${capitals(word, script.lang)}</b>`;
