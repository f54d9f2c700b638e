/** How a state has the page drawn again. In a test of a state alone there is no page, and this does nothing. */

let draw: (() => void) | undefined;
let isDue = false;

export function drawWith(page: () => void): void {
  draw = page;
}

/** Call it after any change of state. Changes that come together are drawn once. */
export function redraw(): void {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw?.();
  });
}
