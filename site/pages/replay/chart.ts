import * as commonText from "#messages/common";
import * as t from "#messages/replay";
import * as format from "../../lib/format.ts";
import { capitals } from "../../lib/text.ts";
import { disc, path } from "../../ui/pictures/shapes.ts";
import { html, svg, type View } from "../../ui/view.ts";
import * as css from "./chart.css";
import type { Replay } from "./replay.ts";

const BOX = { width: 360, height: 170, left: 44, right: 16, top: 20, bottom: 26 };

/** The possible words after each guess, on a logarithmic scale, with one step picked out. */
export function shrinkChart(replay: Replay): View {
  const { review, step } = replay;
  const { lang } = replay.game;
  const counts = [review.opening.possible, ...review.turns.map(({ possible }) => possible)];
  const decades = Math.max(1, Math.log10(counts[0]));
  const stride = (BOX.width - BOX.left - BOX.right) / Math.max(1, counts.length - 1);
  const floor = BOX.height - BOX.bottom;
  const x = (index: number): number => BOX.left + index * stride;
  const y = (count: number): number => floor - ((floor - BOX.top) * Math.log10(count)) / decades;
  const line = counts.map((count, index) => `${index ? "L" : "M"}${x(index)} ${y(count)}`).join("");

  const grid = Array.from({ length: Math.floor(decades) + 1 }, (_, power) => 10 ** power).map((count) => [
    path(css.grid, `M${BOX.left} ${y(count)}H${BOX.width - BOX.right}`),
    svg`<text class=${css.axis} x=${BOX.left - 9} y=${y(count) + 3}>${format.number(count)}</text>`,
  ]);
  const points = counts.map((count, index) => {
    const turn = review.turns[index - 1];
    const label =
      turn?.kind === "letter" ? capitals(turn.guess, lang) : turn && commonText.quoted({ word: "" });
    return svg`
      <g class="${css.point} ${turn?.hit === false ? css.miss : ""}" @click=${() => replay.go(index)}>
        <rect x=${x(index) - stride / 2} width=${stride} height=${BOX.height} />
        ${disc("", x(index), y(count), index === step ? 6 : 3.5)}
        <text x=${x(index)} y=${BOX.height - 6} lang=${lang}>${label}</text>
      </g>`;
  });
  const description = t.chart({ counts: counts.map((count) => format.number(count)).join(t.chartJoiner) });
  return html`
    <figure>
      <svg class=${css.chart} viewBox="0 0 ${BOX.width} ${BOX.height}" role="img" aria-label=${description}>
        ${grid}
        ${path(css.area, `${line}V${floor}H${BOX.left}z`)}
        ${path(css.cursor, `M${x(step)} ${BOX.top - 4}V${floor + 6}`)}
        ${path(css.curve, line)}
        ${points}
        <text class=${css.now} x=${x(step)} y=${BOX.top - 9}>${format.number(counts[step])}</text>
      </svg>
      <figcaption class="aside ${css.caption}">${t.chartCaption}</figcaption>
    </figure>`;
}
