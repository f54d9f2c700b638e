import { html, type View } from "../../ui/view.ts";
import * as css from "./afterword.css";

/** One of the things that follow the confession. */
export const panel = (kind: string, title: string, content: View): View =>
  html`<section class="${css.afterword} ${kind}" aria-label=${title}><h3>${title}</h3>${content}</section>`;
