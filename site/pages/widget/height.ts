import { post } from "./post-message.ts";

/** The game fills whatever frame it gets. This is the height at which it looks its best. */
const PREFERRED = 540;

/** For the screens that grow with what they say. The frame's own height must not count, or it could never shrink. */
function neededHeight(): number {
  const screen = document.querySelector<HTMLElement>(".ending, .summary, .welcome");
  const bar = document.querySelector<HTMLElement>(".turn-bar");
  return screen ? screen.offsetHeight + (bar?.offsetHeight ?? 0) + 4 : 0;
}

/** Tells the parent, whenever it changes, what height would show everything without scrolling. */
export function reportHeight(): void {
  let reported = 0;
  function report(): void {
    const height = Math.max(PREFERRED, neededHeight());
    if (height !== reported) post({ type: "resize", height });
    reported = height;
  }
  new ResizeObserver(report).observe(document.body);
  new MutationObserver(report).observe(document.body, {
    childList: true,
    characterData: true,
    subtree: true,
  });
  report();
}
