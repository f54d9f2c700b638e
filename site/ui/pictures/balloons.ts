import { classes, svg, type View } from "../view.ts";
import { crow } from "./crow.ts";
import * as css from "./picture.css";
import { disc, group, path } from "./shapes.ts";

const GOLDEN_ANGLE = 2.39996;
const WITHOUT_LIMIT = 7;
const TINTS = [css.tint0, css.tint1, css.tint2, css.tint3];

/** One balloon of a bunch, placed like a sunflower's seeds so that any number pack evenly. */
function balloon(index: number, count: number, isGone: boolean): View {
  const size = Math.min(19, 54 / Math.sqrt(count));
  const distance = size * 1.05 * Math.sqrt(index);
  const x = 178 + 1.2 * distance * Math.cos(index * GOLDEN_ANGLE);
  const y = 66 + 0.78 * distance * Math.sin(index * GOLDEN_ANGLE);
  return group(
    classes(css.balloon, isGone && css.gone),
    path(css.string, `M${x} ${y + size}Q${x} 130 178 158`),
    svg`<ellipse class="${css.rubber} ${TINTS[index % 4]}" cx=${x} cy=${y} rx=${size * 0.86} ry=${size} />`,
    path(css.shine, `M${x - size * 0.5} ${y - size * 0.2}q0 ${-size * 0.4} ${size * 0.35} ${-size * 0.5}`),
  );
}

/** The gentle picture: a balloon for each life, and a miss lets one float away. */
export function balloons(lives: number | null, misses: number): View {
  const count = lives ?? WITHOUT_LIMIT;
  const bunch = Array.from({ length: count }, (_, index) =>
    balloon(index, count, lives !== null && index >= count - misses),
  );
  return [
    path(css.wood, "M52 178l62-2v8l-62 2z"),
    path(css.wood, "M62 206v-38h10v38zM94 204v-44h11v44z"),
    crow(100, 160, 0.8),
    group(css.bunch, bunch.reverse()),
    group(
      css.jumper,
      path(css.line, "M198 188v12h-4M208 188v12h4M198 168l-20-10M208 168l11 13"),
      path(css.coat, "M197 162h12l6 27h-24z"),
      disc(css.card, 203, 150, 13),
      path(css.line, "M198 148v1M207 148v1M198 154q5 4 9 0M200 137q1-6 7-5"),
    ),
  ];
}
