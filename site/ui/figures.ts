import * as css from "./figures.css";
import { html, type View } from "./view.ts";

/** Large values over their labels. A third item is a class for the value. */
export const figures = (...entries: [label: string, value: View, kind?: string][]): View =>
  html`<dl class=${css.figures}>${entries.map(([label, value, kind = ""]) => html`<div><dt>${label}</dt><dd class=${kind}>${value}</dd></div>`)}</dl>`;
