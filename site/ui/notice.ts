import type { PictureName } from "../lib/pictures.ts";
import * as css from "./notice.css";
import { OPENING, picture } from "./pictures/picture.ts";
import { html, type View } from "./view.ts";

/** A picture with a few words under it, for when there is no game to show. */
export const notice = (name: PictureName, heading: string, content: View, kind = ""): View =>
  html`<section class="${css.notice} ${kind}" tabindex="-1">${picture(name, OPENING)}<h2 dir="auto">${heading}</h2>${content}</section>`;
