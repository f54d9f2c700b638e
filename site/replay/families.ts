import type { FamilyView } from "../../engine/rules/types.ts";
import { button, h, moveFocus, span } from "../lib/dom.ts";
import { capitals, type Script, spellOut, writing } from "../lib/text.ts";
import * as t from "../messages/index.ts";

const SHOWN = 7;

interface Options {
  script: Script;
  /** The count of all families, where only some are given. */
  total?: number;
  /** The family to mark, and the word that marks it. It is listed however small it is. */
  marked?: FamilyView;
  mark: string;
}

/** A guess's families as bars, largest first. */
export function familyBars(families: FamilyView[], options: Options): HTMLElement {
  const { script, total = families.length, marked, mark } = options;
  const listed = families.filter((family, index) => index < SHOWN || family === marked);
  const largest = Math.max(...listed.map(({ count }) => count));
  const bar = (family: FamilyView): HTMLElement =>
    h(
      "li",
      { class: family === marked && "chosen", "--share": family.count / largest },
      h(
        "span",
        {
          class: "pattern",
          role: "img",
          "aria-label": spellOut(family.pattern, script.lang),
          dir: writing(script).dir,
        },
        capitals(family.pattern, script.lang),
      ),
      span("tags", !family.hit && h("i", {}, t.families.miss), " ", family === marked && h("b", {}, mark)),
      span("count", t.format.number(family.count)),
      span("bar"),
      h("small", writing(script), family.examples.join(", ")),
    );
  const rest = families.filter((family) => !listed.includes(family));
  const list = h(
    "ol",
    { class: "families", "aria-label": t.families.title, tabindex: -1 },
    ...listed.map(bar),
  );
  const more = button(t.families.more(total - listed.length), showRest, "quiet small");

  function showRest(): void {
    list.append(...rest.map(bar));
    more.replaceWith(total > families.length ? t.families.smaller(total - families.length) : "");
    moveFocus(list);
  }
  return h("div", {}, list, rest.length > 0 && more);
}
