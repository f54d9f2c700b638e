import { svg, type View } from "../view.ts";
import { crow } from "./crow.ts";
import * as css from "./picture.css";
import { group, path } from "./shapes.ts";

/** The figure's strokes in the order drawn, each with its share of the lives. Any miss draws some of them. */
const STROKES: [d: string, share: number][] = [
  ["M196 80v20", 0.1],
  ["M196 100a14 14 0 1 0 .1 0", 0.13],
  ["M196 128v32", 0.13],
  ["M188 131q8 4 16 0l8 5", 0.06],
  ["M196 137q-11 5-17 18", 0.125],
  ["M196 137q11 5 17 18", 0.125],
  ["M196 160q-8 10-10 25l-8 2", 0.15],
  ["M196 160q8 10 10 25l8 2", 0.13],
  ["M188 109l5 5m0-5l-5 5M199 109l5 5m0-5l-5 5", 0.03],
  ["M191 122q5-4 10 0", 0.02],
];
const FACELESS = 8;

export function gallows(lives: number | null, misses: number): View {
  // With no limit the figure nears its end, and never gets there.
  let toDraw = lives ? misses / lives : (0.9 * misses) / (misses + 6);
  const strokes = STROKES.map(([d, whole]) => {
    const share = Math.max(0, Math.min(1, toDraw / whole));
    toDraw -= whole;
    const style = `stroke-dashoffset:${1 - share};opacity:${share > 0.001 ? 1 : 0}`;
    return svg`<path class=${css.stroke} d=${d} pathLength="1" .style=${style} />`;
  });
  return [
    path(css.wood, "M100 116l36-38h13l-49 51z"),
    path(css.wood, "M90 205l2-143h12l2 143z"),
    path(css.wood, "M76 68l140-1v12l-140 2z"),
    path(css.grain, "M98 140v22M99 172v14M160 74h20M98 74h.1M196 73h.1"),
    path(
      css.outline,
      STROKES.slice(0, FACELESS)
        .map(([d]) => d)
        .join(""),
    ),
    group(css.figure, ...strokes),
    group(
      css.freed,
      path(css.stroke, "M196 80v16a7 10 0 1 0 .1 0"),
      group(
        css.jumper,
        path(
          css.stroke,
          "M232 126a13 13 0 1 0 .1 0M232 152v26l-11 21h-5M232 178l11 21h5M232 162l-21-16M232 162l21-16",
        ),
        path(css.line, "M227 136v1M237 136v1M226 142q6 6 12 0"),
      ),
    ),
    crow(140, 67, 0.8),
  ];
}
