import type { GameRequest } from "./schemas/game-schemas.ts";

/** What the page plays for anyone who has not chosen otherwise. The API's own defaults stay as released. */
export const DEFAULT_GAME = {
  mode: "sly",
  list: "common",
  minLength: 5,
  maxLength: 8,
  reveal: 1,
  showCount: true,
} as const satisfies GameRequest;
