import type { GameView } from "../../../engine/rules/types.ts";
import type { PictureName } from "../../lib/pictures.ts";
import { classes, html, keyed, type View } from "../view.ts";
import { balloons } from "./balloons.ts";
import { gallows } from "./gallows.ts";
import * as css from "./picture.css";
import { disc, path } from "./shapes.ts";

type State = Pick<GameView, "lives" | "misses" | "status">;

/** How the crow looks: down to one word, or with its cards out. */
export type Mood = "sweating" | "caught";

export const OPENING: State = { lives: 7, misses: 0, status: "playing" };

/** The scene beside the board. It says nothing that the count of lives does not, so screen readers skip it. */
export const picture = (
  name: PictureName,
  { lives, misses, status }: State,
  mood?: Mood | false,
): View => html`
  <svg class=${classes(css.picture, name, mood && { sweating: css.sweating, caught: css.caught }[mood])}
    data-status=${status} viewBox="30 -4 240 218" aria-hidden="true">
    ${disc(css.sun, 152, 108, 98)}
    ${keyed(name, { gallows, balloons }[name](lives, misses))}
    ${path(css.ground, "M36 211q114-24 228 0z")}
    ${path(css.line, "M36 211q114-24 228 0M54 206l-3-7m7 6l1-8M140 198l-2-6m6 6l2-7")}
  </svg>`;
