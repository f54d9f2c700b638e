import { post } from "./post-message.ts";

/** The game fills whatever frame it gets. This is the height at which it looks its best. */
const PREFERRED = 540;

/** Tells the parent, whenever it changes, what height would show everything without scrolling. */
export function reportHeight(view: HTMLElement): void {
  let reported = 0;
  function report(): void {
    const ending = view.querySelector<HTMLElement>(".ending");
    const height = Math.max(PREFERRED, ending ? ending.offsetTop + ending.offsetHeight + 4 : 0);
    if (height !== reported) post({ type: "resize", height });
    reported = height;
  }
  new ResizeObserver(report).observe(document.body);
  new MutationObserver(report).observe(view, { childList: true, subtree: true });
  report();
}
