import * as z from "zod";
import { MAX_NAME_LENGTH } from "../limits.ts";
import { count } from "./fields.ts";
import { Game } from "./game-schemas.ts";

export const PlayerRequest = z
  .strictObject({
    name: z.string().max(MAX_NAME_LENGTH).optional().describe("A nickname. It need not be unique."),
  })
  .meta({ id: "PlayerRequest" });

const progress = {
  key: z.string().describe("Tells players apart. It opens nothing."),
  name: z.string().describe("Empty when none was given."),
  played: count.describe("Finished games."),
  done: z.boolean().describe("Whether no round is left."),
};
const rounds = count.nullable().describe("This player's games in all. `null` is no end.");
const game = {
  answer: z.string(),
  status: z.enum(["won", "lost"]),
  misses: count,
  hints: count,
  withdrawn: z
    .boolean()
    .optional()
    .describe(
      "Present when an edit has respelled or removed the word. The game still counts in the player's `played` and " +
        "`rounds`, but not in the standings or the CSV's totals.",
    ),
};
const live = z.boolean().optional().describe("Present for a member of a room, whose games are its races.");
const GAMES = "Finished games, oldest first: the last 500.";

export const Player = z
  .object({
    id: z.string().describe("Unguessable. Whoever holds it may play."),
    ...progress,
    rounds,
    games: z.array(z.object({ ...game, clue: z.string().optional() })).describe(GAMES),
  })
  .meta({ id: "Player" });

export const PlayerGame = z.object({ ...Game.shape, player: Player }).meta({ id: "PlayerGame" });

export const Results = z
  .object({
    players: z
      .array(z.object({ ...progress, rounds, live, games: z.array(z.object(game)).describe(GAMES) }))
      .describe("In the order in which they joined."),
  })
  .meta({ id: "Results" });

export const Standings = z
  .object({
    players: z
      .array(
        z.object({
          ...progress,
          rank: count.describe("From 1. Players who are level share one."),
          wins: count,
          misses: count,
          hints: count,
          sender: z
            .boolean()
            .optional()
            .describe("Present for the player of the `game` that the challenge was made from."),
        }),
      )
      .describe(
        "Those who have finished a game: most wins first, then fewest misses and hints in those wins.",
      ),
  })
  .meta({ id: "Standings" });

export type PlayerRequest = z.infer<typeof PlayerRequest>;
export type Player = z.infer<typeof Player>;
export type PlayerGame = z.infer<typeof PlayerGame>;
export type Results = z.infer<typeof Results>;
export type Standings = z.infer<typeof Standings>;
