import * as z from "zod";
import { TIE_RULES } from "../../engine/rules/families.ts";
import type * as engine from "../../engine/rules/types.ts";
import { board, count, family, length, Par, skippedInlineWords, source, strings, text } from "./fields.ts";

/** Room for the longest game: every key, and 500 wrong words. */
const MOST_TURNS = 600;

export const CheckRequest = z
  .strictObject({
    ...source,
    length: length.optional().describe("The board's length. The default is that of the first board."),
    start: z.strictObject(board).optional().describe("The opening board, if it was not blank."),
    turns: z
      .array(
        z.strictObject({
          guess: text.describe("A letter, or a whole word."),
          pattern: text.describe("The board after the guess, with _ for each blank."),
        }),
      )
      .max(MOST_TURNS),
    mode: z
      .enum(["hurtful", "helpful", "evil"])
      .optional()
      .describe("The rule that the host should keep. Without it, only lies are looked for."),
    ties: z
      .enum([...TIE_RULES, "any"])
      .optional()
      .describe("For `hurtful` and `helpful`. The default, `any`, allows each of the largest families."),
  })
  .meta({ id: "CheckRequest" });

const CheckedTurn = z
  .object({
    guess: z.string(),
    verdict: z
      .enum(["ok", "lie", "wrong_family"])
      .describe("`lie`: no word fits any more. `wrong_family`: true, but not what `mode` would choose."),
    expected: strings.optional().describe("With `wrong_family`: the boards that `mode` allows."),
    possible: count.describe("The count of possible words after the guess."),
    families: z
      .array(z.object(family))
      .describe(
        "Largest first: up to 500, and always the one given, which is `chosen`. A lie has none chosen.",
      ),
    familyCount: count,
  })
  .meta({ id: "CheckedTurn" });

export const Check = z
  .object({
    ok: z.boolean().describe("Whether every verdict is `ok`."),
    misses: count.describe("The misses before any lie."),
    par: Par,
    turns: z.array(CheckedTurn).describe("Ends at the first lie."),
    ...skippedInlineWords,
  })
  .meta({
    id: "Check",
    description: "`par` is that of the opening board.",
  }) satisfies z.ZodType<engine.Check>;

export type CheckRequest = z.infer<typeof CheckRequest>;
