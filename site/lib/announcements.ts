import { redraw } from "./redraw.ts";

export interface Announcement {
  id: number;
  text: string;
}

const MOST_KEPT = 8;

/** The latest, oldest first. They are drawn as a log, so that quick guesses queue up and do not cut each other off. */
export const announcements: Announcement[] = [];

export const lastAnnouncementId = (): number => announcements.at(-1)?.id ?? 0;

/** Says something to a screen reader. */
export function announce(text: string): void {
  announcements.push({ id: lastAnnouncementId() + 1, text });
  if (announcements.length > MOST_KEPT) announcements.shift();
  redraw();
}
