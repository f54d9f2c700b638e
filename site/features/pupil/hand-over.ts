const MINUTE_MS = 60_000;
/** How long a pupil stays with no touch. A card takes longer to bring back than a name does to tap. */
const IDLE_MS = { tablet: 3 * MINUTE_MS, card: 15 * MINUTE_MS };
const CHECK_MS = 5000;

/** Calls `askAgain` whenever the screen may have changed hands: after a while with no touch, or when a tablet is locked. */
export function watchForHandOver(isTablet: () => boolean, askAgain: () => void): void {
  let touchedAt = Date.now();
  function checkIdle(): void {
    if (Date.now() - touchedAt > IDLE_MS[isTablet() ? "tablet" : "card"]) askAgain();
  }
  for (const type of ["pointerdown", "keydown", "click"])
    addEventListener(type, () => (touchedAt = Date.now()), true);
  setInterval(checkIdle, CHECK_MS);
  addEventListener("visibilitychange", () => (document.hidden && isTablet() ? askAgain() : checkIdle()));
}
