import { redraw } from "./redraw.ts";

const MOST_KEPT = 8;

/**
 * Oldest first. They are drawn as a log, so that quick guesses queue up and do not cut each other off. An old one is
 * emptied where it is, since one that moved would be read again.
 */
export const announcements: string[] = [];

/** Says something to a screen reader. */
export function announce(text: string): void {
  if (announcements.length >= MOST_KEPT) announcements[announcements.length - MOST_KEPT] = "";
  announcements.push(text);
  redraw();
}

export function forgetAnnouncements(): void {
  announcements.fill("");
  redraw();
}
