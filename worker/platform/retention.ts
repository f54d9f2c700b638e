export const DAY_MS = 24 * 60 * 60 * 1000;
/** An upload's copy in KV lapses by itself, so deleting a list costs no KV operation. */
export const UPLOAD_KV_DAYS = 30;
const DEFAULT_GAME_DAYS = 90;

/** How long a game is kept after its last move. A mistyped or missing setting must not delete games at once. */
export function gameDays(env: Env): number {
  const days = Number(env.GAME_DAYS);
  return days > 0 && Number.isFinite(days) ? days : DEFAULT_GAME_DAYS;
}
