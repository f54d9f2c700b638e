/** Keeps the second half of a double tap from acting on whatever the first half put under the finger. */

export const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PX = 40;

interface Tap {
  down: PointerEvent;
  control: Element;
  label: string | null;
  box: DOMRect;
}

let down: PointerEvent | undefined;
let last: Tap | undefined;

const controlOf = ({ target }: Event): Element =>
  (target as Element).closest("button, a, label, summary") ?? (target as Element);

/** A pressed key sinks, so its edge may have left the spot while its middle has not. */
const isStillThere = ({ down, control, box }: Tap): boolean =>
  control.contains(document.elementFromPoint(down.x, down.y)) ||
  control.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2));

/** The system counts a mouse's clicks, at the speed that its user has set. Not every browser counts taps. */
function isSecond(down: PointerEvent, { detail }: MouseEvent): boolean {
  if (down.pointerType === "mouse" || !last) return detail > 1;
  const distance = Math.hypot(down.x - last.down.x, down.y - last.down.y);
  return down.timeStamp - last.down.timeStamp < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PX;
}

function onPress(event: MouseEvent): void {
  // A click made by a key or a script has no count.
  if (!down || !event.detail) return;
  const control = controlOf(event);
  // A render may give the same button another job. A toggle's label changes with no change of job.
  const isRelabelled = control.textContent !== last?.label && !control.ariaPressed;
  const isChanged = !last || (control === last.control ? isRelabelled : !isStillThere(last));
  const isStray = !controlOf(down).isConnected || (isChanged && isSecond(down, event));
  if (isStray) {
    event.preventDefault();
    event.stopPropagation();
  }
  if (event.type !== "click") return;
  if (!isStray) last = { down, control, label: control.textContent, box: control.getBoundingClientRect() };
  down = undefined;
}

function onPointerDown(event: PointerEvent): void {
  down = event;
}

/** Guards the whole document. */
export function guardTaps(): void {
  addEventListener("pointerdown", onPointerDown, true);
  // The press would move the focus, and the click would act.
  addEventListener("mousedown", onPress, true);
  addEventListener("click", onPress, true);
}
