/** When stored things expire. An alarm that falls on a spent day is dropped, so expiries fall just after 00:00 UTC. */

import { nextMidnight } from "../../protocol/day-limits.ts";
import { PLAYER_DAYS } from "../../protocol/limits.ts";

export const DAY_MS = 24 * 60 * 60 * 1000;
/** An upload's copy in KV lapses by itself, so deleting a list costs no KV operation. */
export const UPLOAD_KV_DAYS = 30;
const DEFAULT_GAME_DAYS = 90;
/** A margin, in case the quotas start again a little late. */
const AFTER_MIDNIGHT_MS = 5 * 60 * 1000;

/** A numeric setting. A mistyped or missing one reads as its default, never as 0. */
export function positiveOr(fallback: number, setting: string): number {
  const value = Number(setting);
  return value > 0 && Number.isFinite(value) ? value : fallback;
}

/** How long a game is kept after its last move. */
export const gameDays = (env: Env): number => positiveOr(DEFAULT_GAME_DAYS, env.GAME_DAYS);

/** The first 00:05 UTC after a time. */
export const whenQuotaIsFresh = (time: number): number =>
  nextMidnight(time - AFTER_MIDNIGHT_MS) + AFTER_MIDNIGHT_MS;

/** When to erase something that is kept for at least `days`. Less than a day is kept exactly. */
export function expiryAfter(usedAt: number, days: number): number {
  const end = usedAt + days * DAY_MS;
  return days < 1 ? end : whenQuotaIsFresh(end);
}

/** Rounded down, since `PLAYER_DAYS` is the longest that a nickname may be kept. */
export const playerExpiry = (activeAt: number): number => expiryAfter(activeAt, PLAYER_DAYS - 1);

/** The UTC date of a time, as yyyy-mm-dd. */
export const dateAt = (time: number): string => new Date(time).toISOString().slice(0, 10);
