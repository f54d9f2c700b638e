import * as z from "zod";
import { MODES } from "../../engine/rules/hosts.ts";
import { count, deleteToken, Par, settings, skippedInlineWords, strings } from "./fields.ts";

export const ChallengeRequest = z
  .strictObject({
    ...settings,
    title: z.string().max(120).optional(),
    conceal: z.boolean().optional().describe("Hides the mode until the game is over."),
  })
  .meta({ id: "ChallengeRequest" });

const challenge = {
  id: z.string(),
  title: z.string(),
  untitled: z.boolean().describe("Whether `title` is only the default."),
  url: z.string().describe("The link to send to players."),
  mode: z.enum(MODES).describe("Reads `mystery` when concealed."),
  conceal: z.boolean().describe("Whether the mode is hidden until a game is over."),
  lang: z.string(),
  single: z.boolean().describe("Whether every game of it is the same puzzle."),
  date: z.string().optional().describe("For a daily puzzle, as are `start`, `lives` and `par`."),
  start: z.object({ pattern: z.string(), wrong: strings }).optional(),
  lives: count.optional(),
  par: Par.optional(),
};

export const Challenge = z.object(challenge).meta({ id: "Challenge" });
export const NewChallenge = z
  .object({ ...challenge, ...skippedInlineWords, deleteToken })
  .meta({ id: "NewChallenge" });

export type ChallengeRequest = z.infer<typeof ChallengeRequest>;
export type Challenge = z.infer<typeof Challenge>;
export type NewChallenge = z.infer<typeof NewChallenge>;
