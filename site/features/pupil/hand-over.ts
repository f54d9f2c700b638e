const MINUTE_MS = 60_000;
/** How long a pupil stays with no touch. The longer outlasts a race of ten minutes. */
const IDLE_MS = { tablet: 3 * MINUTE_MS, any: 15 * MINUTE_MS };
const CHECK_MS = 5000;

/**
 * Calls `askAgain` whenever the screen may have changed hands: after a while with no touch, or when a tablet is locked.
 * A tablet's shorter time does not run during a live game, in which a pupil who touches nothing is waiting or thinking.
 */
export function watchForHandOver(
  isTablet: () => boolean,
  askAgain: () => void,
  isLive = (): boolean => false,
): void {
  let touchedAt = Date.now();
  let liveAt = 0;
  function checkIdle(): void {
    const now = Date.now();
    if (isLive()) liveAt = now;
    const isLeft = isTablet() && now - Math.max(touchedAt, liveAt) > IDLE_MS.tablet;
    if (isLeft || now - touchedAt > IDLE_MS.any) askAgain();
  }
  for (const type of ["pointerdown", "keydown", "click"])
    addEventListener(type, () => (touchedAt = Date.now()), true);
  setInterval(checkIdle, CHECK_MS);
  addEventListener("visibilitychange", () => (document.hidden && isTablet() ? askAgain() : checkIdle()));
}
