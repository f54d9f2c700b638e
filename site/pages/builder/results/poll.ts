const QUICKEST_MS = 5_000;
const SLOWEST_MS = 120_000;
const SLOWING = 1.3;

/**
 * Calls `look` now, and again for as long as `isShown()`. Each call is a request against the day's
 * quota, so none is made in a hidden tab, and they slow down until `look` says that something has changed.
 * Gives a function that looks at once.
 */
export function poll(isShown: () => boolean, look: () => Promise<boolean>): () => Promise<void> {
  let wait = QUICKEST_MS;
  let timer: number | undefined;
  let looking = Promise.resolve();

  function lookNow(): Promise<void> {
    looking = looking.then(async () => {
      wait = (await look()) ? QUICKEST_MS : Math.min(wait * SLOWING, SLOWEST_MS);
      clearTimeout(timer);
      timer = setTimeout(lookIfSeen, wait);
    });
    return looking;
  }
  function lookIfSeen(): void {
    if (!isShown()) document.removeEventListener("visibilitychange", onReturn);
    else if (!document.hidden) lookNow();
  }
  function onReturn(): void {
    wait = QUICKEST_MS;
    lookIfSeen();
  }

  document.addEventListener("visibilitychange", onReturn);
  lookNow();
  return lookNow;
}
