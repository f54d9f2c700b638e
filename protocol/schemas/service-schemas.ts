import * as z from "zod";
import { PROBLEMS, type ProblemCode } from "../problems.ts";
import { cause, count, skipped, strings, values } from "./fields.ts";

export const Health = z.object({ status: z.literal("ok"), version: z.string() }).meta({ id: "Health" });

export const Problem = z
  .object({
    type: z.string(),
    title: z.string(),
    status: z.int(),
    code: z.enum(Object.keys(PROBLEMS) as ProblemCode[]),
    detail: z.string(),
    field: z.string().optional().describe("The field at fault."),
    values,
    cause: z.object(cause).optional().describe("Why a word or a file was refused."),
    lengths: z.array(count).optional().describe("With `no_words_of_length`: the lengths that exist."),
    columns: z
      .array(z.object({ column: count, name: z.string().optional(), sample: strings }))
      .optional()
      .describe("With `ambiguous_columns` and `unknown_column`."),
    skipped: skipped.optional(),
  })
  .meta({ id: "Problem" });

export type Problem = z.infer<typeof Problem>;
