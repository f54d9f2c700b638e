import { type Child, h } from "../lib/dom.ts";
import type { PictureName } from "../lib/pictures.ts";
import { createPicture, OPENING } from "../pictures/picture.ts";

/** A picture with a few words under it, for when there is no game to show. */
export function notice(picture: PictureName, heading: string, ...rest: Child[]): HTMLElement {
  return h(
    "section",
    { class: "notice", tabindex: -1 },
    createPicture(picture, OPENING).element,
    h("h2", { dir: "auto" }, heading),
    ...rest,
  );
}
