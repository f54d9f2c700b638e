import * as commonText from "#messages/common";
import * as t from "#messages/replay";
import type { Review } from "../../../engine/rules/types.ts";
import { h, svg } from "../../lib/dom.ts";
import * as format from "../../lib/format.ts";
import { capitals } from "../../lib/text.ts";
import { path } from "../../pictures/shapes.ts";

const BOX = { width: 360, height: 170, left: 44, right: 16, top: 20, bottom: 26 };

/** The possible words after each guess, on a logarithmic scale, with one step picked out. */
export function shrinkChart(
  review: Review,
  lang: string,
  step: number,
  go: (step: number) => void,
): HTMLElement {
  const counts = [review.opening.possible, ...review.turns.map(({ possible }) => possible)];
  const decades = Math.max(1, Math.log10(counts[0]));
  const stride = (BOX.width - BOX.left - BOX.right) / Math.max(1, counts.length - 1);
  const floor = BOX.height - BOX.bottom;
  const x = (index: number): number => BOX.left + index * stride;
  const y = (count: number): number => floor - ((floor - BOX.top) * Math.log10(count)) / decades;
  const line = counts.map((count, index) => `${index ? "L" : "M"}${x(index)} ${y(count)}`).join("");

  const grid = Array.from({ length: Math.floor(decades) + 1 }, (_, power) => 10 ** power).flatMap((count) => [
    path("grid", `M${BOX.left} ${y(count)}H${BOX.width - BOX.right}`),
    svg("text", { class: "axis", x: BOX.left - 9, y: y(count) + 3 }, format.number(count)),
  ]);
  const points = counts.map((count, index) => {
    const turn = review.turns[index - 1];
    const label = turn
      ? turn.kind === "letter"
        ? capitals(turn.guess, lang)
        : commonText.quoted({ word: "" })
      : "";
    return svg(
      "g",
      { class: `point ${turn?.hit === false ? "miss" : "hit"}`, onclick: () => go(index) },
      svg("rect", { x: x(index) - stride / 2, width: stride, height: BOX.height }),
      svg("circle", { cx: x(index), cy: y(count), r: index === step ? 6 : 3.5 }),
      svg("text", { x: x(index), y: BOX.height - 6, lang }, label),
    );
  });
  const label = t.chart({ counts });
  return h(
    "figure",
    {},
    svg(
      "svg",
      { class: "chart", viewBox: `0 0 ${BOX.width} ${BOX.height}`, role: "img", "aria-label": label },
      ...grid,
      path("area", `${line}V${floor}H${BOX.left}z`),
      path("cursor", `M${x(step)} ${BOX.top - 4}V${floor + 6}`),
      path("curve", line),
      ...points,
      svg("text", { class: "now", x: x(step), y: BOX.top - 9 }, format.number(counts[step])),
    ),
    h("figcaption", { class: "aside" }, t.chartCaption),
  );
}
