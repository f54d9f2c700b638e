import * as t from "#messages/cheat";
import * as familiesText from "#messages/families";
import type { FamilyView } from "../../../engine/rules/types.ts";
import { patternElement } from "../../game/families.ts";
import { button, div, h, moveFocus, span } from "../../lib/dom.ts";
import { ENGLISH, upper } from "./wording.ts";

const SHOWN = 5;

/** Every true answer to a letter, largest family first, each as a button that gives it. */
export function familyChoices(
  families: FamilyView[],
  letter: string,
  choose: (family: FamilyView) => void,
): HTMLElement {
  const no = t.no({ letter: upper(letter) });
  function choice(family: FamilyView): HTMLElement {
    const { pattern, count, hit } = family;
    return h(
      "li",
      { "--share": count / families[0].count },
      h(
        "button",
        { type: "button", class: "family", onclick: () => choose(family) },
        hit ? patternElement(pattern, ENGLISH) : h("b", {}, no),
        span("count", t.familySize({ count })),
        span("bar"),
        h("small", { lang: ENGLISH.lang }, family.examples.join(", ")),
      ),
    );
  }
  // A miss is what the player is after, so it is listed however small it is.
  const first = families.filter(({ hit }, index) => index < SHOWN || !hit);
  const list = h("ol", { class: "choices", "aria-label": familiesText.title }, ...first.map(choice));
  const more = button(familiesText.more({ count: families.length - first.length }), showAll, "quiet small");

  function showAll(): void {
    list.replaceChildren(...families.map(choice));
    more.remove();
    moveFocus(list.children[SHOWN].querySelector("button"));
  }
  return div("aid", list, first.length < families.length && more);
}
