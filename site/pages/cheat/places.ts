import * as t from "#messages/cheat";
import { h, setChildren, span } from "../../lib/dom.ts";
import { upper } from "./wording.ts";

/** The board, with a button at each blank for putting the asked letter there. */
export function createPlaces(
  pattern: string,
  letter: string,
  toggle: (place: number) => void,
): { element: HTMLElement; show(picked: number[]): void } {
  const cells = [...upper(pattern)].map((each, place) =>
    each === "_"
      ? h("button", {
          type: "button",
          class: "cell",
          "aria-label": t.place({ place: place + 1 }),
          onclick: () => toggle(place),
        })
      : h(
          "span",
          { class: "cell", role: "img", "aria-label": t.filledPlace({ place: place + 1, letter: each }) },
          each,
        ),
  );
  return {
    element: h(
      "div",
      {
        class: "board",
        role: "group",
        "aria-label": t.places({ letter: upper(letter) }),
        "--columns": cells.length,
        "--rows": 1,
      },
      h("div", { class: "words" }, span("word", ...cells)),
    ),
    show(picked) {
      for (const [place, cell] of cells.entries()) {
        const isPicked = picked.includes(place);
        if (pattern[place] !== "_" || cell.ariaPressed === `${isPicked}`) continue;
        cell.ariaPressed = `${isPicked}`;
        setChildren(cell, isPicked && h("span", {}, upper(letter)));
      }
    },
  };
}
