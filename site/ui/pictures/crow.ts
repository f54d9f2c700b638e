import type { View } from "../view.ts";
import * as css from "./picture.css";
import { disc, group, path, transformed } from "./shapes.ts";

/** The host: a crow in a top hat, with its feet at (x, y). The cards under its wing show once it owns up. */
export function crow(x: number, y: number, scale: number): View {
  const card = (turn: number): View =>
    transformed(
      `rotate(${turn} -8 -20)`,
      path(css.card, "M-16-52h16v30h-16z"),
      path(css.red, "M-8-49l3.5 5-3.5 5-3.5-5z"),
    );
  return transformed(
    `translate(${x} ${y}) scale(${scale})`,
    path(css.line, "M-6-9v9h5M4-9v9h5"),
    group(
      css.crow,
      group(css.cards, card(-72), card(-50), card(-28)),
      path(
        css.feathers,
        "M-22-10L-43-1l4-9-8-1 23-12q9-8 12-21c-1-20 29-21 30-2c5 20 0 39-20 39q-10 0-20-3z",
      ),
      path(css.wing, "M3-31q2 16-22 15M-3-28q-2 7-13 7"),
      path(css.beak, "M15-53q14 1 21 10l-20 3q2-7-1-13z"),
      disc(css.eye, 6, -48, 5.5),
      disc(css.pupil, 8, -47, 2.4),
      path(css.lid, "M-1-55h14v5.5l-14-2z"),
      path(css.sweat, "M-12-52q-7 8-1 9q5-1 1-9zM-21-44q-6 6-1 7q4-1 1-7z"),
      path(css.red, "M14-33l-8-4v9zl8-5v9z"),
      group(
        css.hat,
        path(css.feathers, "M-10-58l-5-19 21-4 2 20z"),
        path(css.band, "M-10-62l17-3"),
        path(css.brim, "M-16-56l30-6"),
      ),
    ),
  );
}
