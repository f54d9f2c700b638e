import type { GameView } from "../../engine/rules/types.ts";
import { svg } from "../lib/dom.ts";
import type { PictureName } from "../lib/pictures.ts";
import { balloons } from "./balloons.ts";
import { gallows } from "./gallows.ts";
import { disc, path } from "./shapes.ts";

type State = Pick<GameView, "lives" | "misses" | "status">;

export interface Picture {
  element: SVGElement;
  show(state: State): void;
}

export const OPENING: State = { lives: 7, misses: 0, status: "playing" };

/** The scene beside the board. It says nothing that the count of lives does not, so screen readers skip it. */
export function createPicture(name: PictureName, initial: State): Picture {
  const scene = { gallows, balloons }[name](initial.lives);
  const element = svg(
    "svg",
    { class: `picture ${name}`, viewBox: "30 -4 240 218", "aria-hidden": "true" },
    disc("sun", 152, 108, 98),
    ...scene.parts,
    path("ground", "M36 211q114-24 228 0z"),
    path("line", "M36 211q114-24 228 0M54 206l-3-7m7 6l1-8M140 198l-2-6m6 6l2-7"),
  );
  function show({ misses, status }: State): void {
    element.dataset.status = status;
    scene.show(misses);
  }
  show(initial);
  return { element, show };
}
