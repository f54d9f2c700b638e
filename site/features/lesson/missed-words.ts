import type { Player } from "../../../protocol/schemas/player-schemas.ts";

export type Played = Player["games"][number];

/** Each once, since a challenge with no end may repeat a word. One that another device played stays secret. */
export function missedWords({ games }: Player): Played[] {
  const lost = games.filter(({ status, elsewhere }) => status === "lost" && !elsewhere);
  return [...new Map(lost.map((game) => [game.answer, game])).values()];
}
