import * as z from "zod";
import { OUTCOMES } from "../../engine/rules/marks.ts";
import { MAX_NAME_LENGTH } from "../limits.ts";
import { count } from "./fields.ts";
import { Game } from "./game-schemas.ts";

export const PlayerRequest = z
  .strictObject({
    name: z.string().max(MAX_NAME_LENGTH).optional().describe("A nickname. It need not be unique."),
    ifKnown: z
      .enum(["new", "ask", "same"])
      .optional()
      .describe(
        "What to do if a player has this name, whatever its case, accents or spaces. `new`, the default, adds " +
          "another. `ask` answers `name_taken`. `same` goes on as that player from another device, which the owner sees.",
      ),
  })
  .meta({ id: "PlayerRequest" });

export const RenameRequest = z
  .strictObject({ name: z.string().max(MAX_NAME_LENGTH) })
  .meta({ id: "RenameRequest" });

export const MergeRequest = z
  .strictObject({ into: z.string().max(64).describe("The `key` of the player whose key and name are kept.") })
  .meta({ id: "MergeRequest" });

const progress = {
  key: z.string().describe("Tells players apart. It opens nothing, and a merge may change it."),
  name: z.string().describe("Empty when none was given."),
  played: count.describe("Finished games, apart from withdrawn ones."),
  done: z.boolean().describe("Whether no round is left."),
  score: count.describe(
    "0 to 100. `found` counts 1 and `helped` a half, over `rounds`, or over the `games` where there is no end.",
  ),
};
const rounds = count.nullable().describe("This player's games in all. `null` is no end.");
const game = {
  answer: z.string(),
  status: z.enum(["won", "lost"]),
  outcome: z.enum(OUTCOMES).describe("`found` is won with no hint, and `helped` with one or more."),
  misses: count,
  hints: count,
  withdrawn: z
    .boolean()
    .optional()
    .describe(
      "Present when an edit has respelled or removed the word. The game counts nowhere, and uses no round.",
    ),
};
const elsewhere = z
  .boolean()
  .optional()
  .describe(
    "Present, with an empty `answer`, where this device joined by `ifKnown` and another played the game.",
  );
const live = z.boolean().optional().describe("Present for a member of a room, whose games are its races.");
const GAMES = "Finished games, oldest first: the last 500.";

export const Player = z
  .object({
    id: z.string().describe("Unguessable. Whoever holds it may play."),
    ...progress,
    rounds,
    games: z.array(z.object({ ...game, elsewhere, clue: z.string().optional() })).describe(GAMES),
  })
  .meta({ id: "Player" });

export const PlayerGame = z.object({ ...Game.shape, player: Player }).meta({ id: "PlayerGame" });

export const Results = z
  .object({
    players: z
      .array(
        z.object({
          ...progress,
          number: count.describe("Counts up in the order of joining."),
          rounds,
          live,
          lastPlayed: z
            .string()
            .optional()
            .describe("When they last played, in ISO 8601. Absent before their first game."),
          devices: count.optional().describe("Present from 2: how many players were joined into this one."),
          claimed: z
            .boolean()
            .optional()
            .describe("Present if one of those came by `ifKnown`, and not by a merge."),
          guests: z
            .boolean()
            .optional()
            .describe(
              "Present in the one row for all the games on secret words that were begun with no player.",
            ),
          games: z.array(z.object(game)).describe(GAMES),
        }),
      )
      .describe("In the order in which they joined."),
    roomRounds: count
      .optional()
      .describe(
        "Present from 1: the rounds dealt on secret words in rooms opened without the owner's token.",
      ),
  })
  .meta({ id: "Results" });

export const Standings = z
  .object({
    players: z
      .array(
        z.object({
          ...progress,
          rank: count.describe("From 1. Players who are level share one."),
          outcome: game.outcome.optional().describe("Of their game, where they have played just one."),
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
        "Those who have finished a game: the highest sum behind `score` first, then fewest misses in their wins.",
      ),
  })
  .meta({ id: "Standings" });

export type PlayerRequest = z.infer<typeof PlayerRequest>;
export type Player = z.infer<typeof Player>;
export type PlayerGame = z.infer<typeof PlayerGame>;
export type Results = z.infer<typeof Results>;
export type Standings = z.infer<typeof Standings>;
