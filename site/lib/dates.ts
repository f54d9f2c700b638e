/** A moment's date on the player's own calendar, as yyyy-mm-dd. */
export function localDate(moment = new Date()): string {
  const parts = [moment.getFullYear(), moment.getMonth() + 1, moment.getDate()];
  return parts.map((part) => String(part).padStart(2, "0")).join("-");
}

/** Counts in UTC, where every day has 24 hours. */
export const dayBefore = (date: string): string =>
  new Date(Date.parse(date) - 86_400_000).toISOString().slice(0, 10);

export const isDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text));

const PUZZLE_PREFIX = "daily-";

/** The id of a date's daily puzzle, as a challenge. */
export const puzzleId = (date: string): string => PUZZLE_PREFIX + date;

/** The date of a challenge that is a daily puzzle. */
export function puzzleDate(challengeId = ""): string | undefined {
  const date = challengeId.slice(PUZZLE_PREFIX.length);
  return challengeId.startsWith(PUZZLE_PREFIX) && isDate(date) ? date : undefined;
}
