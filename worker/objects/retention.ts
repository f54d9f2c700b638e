import type { Env } from "../env.ts";

const DEFAULT_GAME_DAYS = 90;

/** How long a game is kept after its last move. A mistyped or missing setting must not delete games at once. */
export function gameDays(env: Env): number {
  const days = Number(env.GAME_DAYS);
  return days > 0 && Number.isFinite(days) ? days : DEFAULT_GAME_DAYS;
}
