/** What the builder shows of a list that the server has read, or could not. */

import type { Skipped } from "../../engine/result.ts";
import type { NewList, Problem } from "../../protocol/responses.ts";
import { button, type Child, h } from "../lib/dom.ts";
import { formatCount, plural, writing } from "../lib/text.ts";
import { sizeAdvice } from "./advice.ts";

const OPEN_UP_TO = 5;

function skippedLines(skipped: Skipped[] = [], count = skipped.length): Child {
  const line = ({ line, text, reason }: Skipped): HTMLElement =>
    h("li", {}, `Line ${line}: `, h("bdi", {}, text), " ", h("span", { class: "aside" }, `(${reason})`));
  return (
    count > 0 &&
    h(
      "details",
      { class: "skipped", open: count <= OPEN_UP_TO },
      h(
        "summary",
        {},
        `${formatCount(count)} skipped${count > skipped.length ? `, the first ${skipped.length} here` : ""}`,
      ),
      h("ul", { tabindex: 0, "aria-label": "Skipped lines" }, ...skipped.map(line)),
    )
  );
}

export function listPreview(list: NewList): Child[] {
  const advice = sizeAdvice(list);
  const more = list.count - list.sample.length;
  return [
    h("p", {}, h("b", {}, `${plural(list.count, "word")} read.`)),
    h(
      "ul",
      { class: "chips", "aria-label": "Words read" },
      ...list.sample.map((word) => h("li", writing(list), word)),
      more > 0 && h("li", { class: "aside" }, `and ${formatCount(more)} more`),
    ),
    skippedLines(list.skipped, list.skippedCount),
    advice && h("p", { class: "warning" }, advice),
  ];
}

export function refusal({ detail, columns, skipped }: Problem, pick: (column: string) => void): Child[] {
  if (!columns) return [h("p", { class: "fault" }, detail), skippedLines(skipped)];
  const options = columns.map(({ column, name, sample }) =>
    button(
      h(
        "span",
        {},
        h("b", {}, name || `Column ${column}`),
        " ",
        h("small", { dir: "auto" }, sample.join(", ")),
      ),
      () => pick(`${column}`),
    ),
  );
  return [
    h("p", {}, h("b", {}, "Which column holds the words?")),
    h(
      "div",
      { class: "columns" },
      ...options,
      button("All of them", () => pick("all")),
    ),
  ];
}
