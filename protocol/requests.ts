import * as z from "zod";
import { HOST_MODES, MODES } from "../engine/rules/hosts.ts";
import { MAX_WORD_LENGTH } from "../engine/words/spelling.ts";
import { MAX_INLINE_WORDS } from "./limits.ts";

// Roomy, since a word is measured only after its spaces and accents are tidied.
const text = z.string().max(1000);
const id = z.string().min(1).max(100);
const length = z.int().min(1).max(MAX_WORD_LENGTH);
const lang = z.string().max(35).describe("A BCP 47 tag. Without it, the script is inferred from the words.");
const count = z.coerce.number<string | number>().int();

const board = {
  pattern: text.describe("The board, with _ for each blank."),
  wrong: z
    .union([z.array(text).max(100), text], "must be an array of letters")
    .optional()
    .describe("The letters known to be absent, as an array or run together."),
};

const source = {
  list: id.optional().describe("A list's id. The default is `everyday`."),
  words: z.array(z.string()).max(MAX_INLINE_WORDS).optional().describe("Words to use in place of `list`."),
  lang: lang.optional(),
};

const settings = {
  mode: z.enum(MODES).optional().describe("The default is `hurtful`, or `normal` with `answer`."),
  ...source,
  length: length.optional().describe("The board's length in code points, spaces included."),
  start: z.strictObject(board).optional().describe("A board to begin from, at no cost in lives."),
  lives: z
    .union([z.int().min(1).max(99), z.null(), z.literal("auto")], 'must be 1 to 99, null or "auto"')
    .optional()
    .describe('`null` is no limit. The default, `"auto"`, is the greater of 6 and `par.atMost + 1`.'),
  answer: text.optional().describe("The first target. It joins the possible words if the list lacks it."),
  seed: z.int().optional().describe("Makes every draw repeatable."),
  maxHints: z.int().min(0).nullable().optional().describe("How many hints the player may take."),
  showCount: z.boolean().optional().describe("Shows `possible` during play."),
  xray: z.boolean().optional().describe("Shows the host's hand during play. Refused with `mystery`."),
};

export const GameRequest = z
  .strictObject({
    ...settings,
    challenge: id.optional().describe("A challenge's id, in place of every setting."),
    after: id.optional().describe("A finished game on the same list or challenge: its answers are avoided."),
  })
  .meta({ id: "GameRequest" });

export const ChallengeRequest = z
  .strictObject({
    ...settings,
    title: z.string().max(120).optional(),
    conceal: z.boolean().optional().describe("Hides the mode until the game is over."),
  })
  .meta({ id: "ChallengeRequest" });

export const GuessRequest = z
  .strictObject({
    letter: text.optional().describe("One letter, in either case, with or without its accent."),
    word: text.optional().describe("A whole word, in place of `letter`."),
    mode: z.enum(HOST_MODES).optional().describe("In an x-ray game, the mode for this one guess."),
  })
  .meta({ id: "GuessRequest" });

export const EmptyRequest = z.strictObject({});

export const SolveRequest = z
  .strictObject({ ...source, ...board, wrongWords: z.array(text).max(500).optional() })
  .meta({ id: "SolveRequest" });

export const XrayQuery = z.strictObject({
  letter: text.optional().describe("Adds the families that this letter would make."),
  offset: count.min(0).optional().describe("How many words to pass over."),
  limit: count.min(0).max(10_000).optional().describe("How many words to give. The default is 100."),
});

export const UploadQuery = z.strictObject({
  name: z.string().max(120).optional(),
  lang: lang.optional(),
  column: z.string().max(200).optional().describe("A number from 1, a header's name, or `all`."),
});

export const WordsQuery = z.strictObject({ length: count.min(1).max(MAX_WORD_LENGTH).optional() });

export type GameRequest = z.infer<typeof GameRequest>;
export type ChallengeRequest = z.infer<typeof ChallengeRequest>;
export type GuessRequest = z.infer<typeof GuessRequest>;
export type SolveRequest = z.infer<typeof SolveRequest>;
export type XrayQuery = z.infer<typeof XrayQuery>;
export type UploadQuery = z.infer<typeof UploadQuery>;
