import type { Player } from "../../../protocol/schemas/player-schemas.ts";

export type Played = Player["games"][number];

/** Each once, since a challenge with no end may repeat a word. */
export const missedWords = ({ games }: Player): Played[] => [
  ...new Map(games.filter(({ status }) => status === "lost").map((game) => [game.answer, game])).values(),
];
