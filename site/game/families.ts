import * as t from "#messages/families";
import type { FamilyView } from "../../engine/rules/types.ts";
import { withMarkHolders } from "../../engine/words/clusters.ts";
import { button, h, moveFocus, span } from "../lib/dom.ts";
import * as format from "../lib/format.ts";
import { capitals, type Script, spellOut, writing } from "../lib/text.ts";

const SHOWN = 7;

interface Options {
  script: Script;
  /** The count of all families, where only some are given. */
  total?: number;
  /** The family of the word that the host holds. Like the chosen one, it is listed however small it is. */
  held?: FamilyView;
  /** The words that mark the chosen family. */
  mark: string;
}

export const patternElement = (pattern: string, script: Script): HTMLElement =>
  h(
    "span",
    { class: "pattern", role: "img", "aria-label": spellOut(pattern, script.lang), dir: writing(script).dir },
    h("span", { lang: script.lang }, withMarkHolders(capitals(pattern, script.lang))),
  );

/** A guess's families as bars, largest first. */
export function familyBars(families: FamilyView[], options: Options): HTMLElement {
  const { script, total = families.length, held, mark } = options;
  const listed = families.filter((family, index) => index < SHOWN || family.chosen || family === held);
  const largest = Math.max(...listed.map(({ count }) => count));
  const bar = (family: FamilyView): HTMLElement =>
    h(
      "li",
      { class: family.chosen && "chosen", "--share": family.count / largest },
      patternElement(family.pattern, script),
      span(
        "tags",
        !family.hit && h("i", {}, t.miss),
        family === held && span("held", t.held),
        family.chosen && h("b", {}, mark),
      ),
      span("count", format.number(family.count)),
      span("bar"),
      h("small", writing(script), family.examples.join(", ")),
    );
  const rest = families.filter((family) => !listed.includes(family));
  const list = h("ol", { class: "families", "aria-label": t.title, tabindex: -1 }, ...listed.map(bar));
  const more = button(t.more({ count: total - listed.length }), showRest, "quiet small");

  function showRest(): void {
    list.append(...rest.map(bar));
    more.replaceWith(total > families.length ? t.smaller({ count: total - families.length }) : "");
    moveFocus(list);
  }
  return h("div", {}, list, rest.length > 0 && more);
}
