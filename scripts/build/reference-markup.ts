import { html, raw } from "hono/html";

export type Markup = ReturnType<typeof html>;

/** Text in which `backticks` mark code, as in the document's descriptions. */
export function prose(text = ""): Markup {
  return html`${text.split("`").map((part, at) => (at % 2 ? html`<code>${part}</code>` : part))}`;
}

export function joined(parts: (Markup | string)[], separator: string): Markup {
  return html`${parts.map((part, at) => html`${at > 0 ? raw(separator) : ""}${part}`)}`;
}

export const codeBlock = (text: string): Markup => html`<pre><code>${text}</code></pre>`;

export const codeLink = (anchor: string): Markup => html`<a href="#${anchor}"><code>${anchor}</code></a>`;

export interface Term {
  name: Markup;
  meaning: Markup;
  anchor?: string;
}

/** Two columns on a wide screen, and one on a phone, where a table would have to scroll. */
export function terms(rows: Term[]): Markup {
  return html`<dl>${rows.map(
    ({ name, meaning, anchor }) =>
      html`<div${anchor && html` id="${anchor}"`}><dt>${name}</dt><dd>${meaning}</dd></div>`,
  )}</dl>`;
}
