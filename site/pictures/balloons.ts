import { svg } from "../lib/dom.ts";
import { crow } from "./crow.ts";
import { disc, group, path, type Scene } from "./shapes.ts";

const GOLDEN_ANGLE = 2.39996;
const WITHOUT_LIMIT = 7;

/** One balloon of a bunch, placed like a sunflower's seeds so that any number pack evenly. */
function balloon(index: number, count: number): SVGElement {
  const size = Math.min(19, 54 / Math.sqrt(count));
  const distance = size * 1.05 * Math.sqrt(index);
  const x = 178 + 1.2 * distance * Math.cos(index * GOLDEN_ANGLE);
  const y = 66 + 0.78 * distance * Math.sin(index * GOLDEN_ANGLE);
  return group(
    "balloon",
    path("string", `M${x} ${y + size}Q${x} 130 178 158`),
    svg("ellipse", { class: `rubber tint-${index % 4}`, cx: x, cy: y, rx: size * 0.86, ry: size }),
    path("shine", `M${x - size * 0.5} ${y - size * 0.2}q0 ${-size * 0.4} ${size * 0.35} ${-size * 0.5}`),
  );
}

/** The gentle picture: a balloon for each life, and a miss lets one float away. */
export function balloons(lives: number | null): Scene {
  const count = lives ?? WITHOUT_LIMIT;
  const bunch = Array.from({ length: count }, (_, index) => balloon(index, count));
  return {
    parts: [
      path("wood", "M52 178l62-2v8l-62 2z"),
      path("wood", "M62 206v-38h10v38zM94 204v-44h11v44z"),
      crow(100, 160, 0.8),
      group("bunch", ...[...bunch].reverse()),
      group(
        "jumper",
        path("line", "M198 188v12h-4M208 188v12h4M198 168l-20-10M208 168l11 13"),
        path("coat", "M197 162h12l6 27h-24z"),
        disc("card", 203, 150, 13),
        path("line", "M198 148v1M207 148v1M198 154q5 4 9 0M200 137q1-6 7-5"),
      ),
    ],
    show(misses) {
      bunch.forEach((each, index) => {
        each.classList.toggle("gone", lives !== null && index >= count - misses);
      });
    },
  };
}
