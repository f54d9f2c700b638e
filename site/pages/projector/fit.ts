/** Nobody can scroll a projector from their desk, so a box of the class `fitted` shrinks its text until all shows. */

import { effect } from "../../ui/view.ts";

const SMALLEST = 0.1;
const STEPS = 7;

/** Each box as it was last fitted. A fitting takes nine layouts, too many for each guess of 200 members. */
const fittedShapes = new WeakMap<Element, string>();

const shapeOf = (box: Element): string =>
  [
    box.scrollWidth,
    box.scrollHeight,
    box.clientWidth,
    box.clientHeight,
    box.querySelectorAll("li").length,
  ].join();

/** Sets `--fit`, by which a box's text is scaled, to the most at which all of it shows. */
function fit(box: HTMLElement): void {
  function fitsAt(scale: number): boolean {
    box.style.setProperty("--fit", String(scale));
    return box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1;
  }
  if (fitsAt(1)) return;
  let [low, high] = [SMALLEST, 1];
  for (let step = 0; step < STEPS; step++) {
    const middle = (low + high) / 2;
    if (fitsAt(middle)) low = middle;
    else high = middle;
  }
  fitsAt(low);
}

function fitAll(): void {
  for (const box of document.querySelectorAll<HTMLElement>(".fitted, .clue-place")) {
    if (fittedShapes.get(box) !== shapeOf(box)) fit(box);
    fittedShapes.set(box, shapeOf(box));
  }
}

const resizes = new ResizeObserver(fitAll);

/** Goes inside a tag. Fits the boxes whenever `trigger` changes, or the element's size does. */
export const refit = (trigger: unknown): unknown =>
  effect(trigger, (element) => {
    // A new observation reports once, before the next frame is painted.
    resizes.disconnect();
    resizes.observe(element);
  });
