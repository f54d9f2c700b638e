import { localDate } from "../../lib/dates.ts";

/** Calls back when the player's date has changed, as soon as the page is in sight. */
export function onNewDay(callback: () => void): void {
  let today = localDate();
  function check(): void {
    if (document.hidden || today === localDate()) return;
    today = localDate();
    callback();
  }
  // One timer set for midnight would be late after the device has slept.
  setInterval(check, 10_000);
  addEventListener("visibilitychange", check);
}
