const SMALLEST = 0.2;
const STEPS = 6;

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

/** Nobody can scroll a projector from their desk, so whatever is marked `fitted` shrinks to its box. */
export function fitAll(): void {
  for (const box of document.querySelectorAll<HTMLElement>(".fitted")) fit(box);
}
