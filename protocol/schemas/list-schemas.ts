import * as z from "zod";
import { MAX_WORD_LENGTH } from "../../engine/words/spelling.ts";
import { count, countInQuery, deleteToken, lang, Par, skipped, strings } from "./fields.ts";

export const UploadQuery = z.strictObject({
  name: z.string().max(120).optional(),
  lang: lang.optional(),
  column: z.string().max(200).optional().describe("A number from 1, a header's name, or `all`."),
});

export const WordsQuery = z.strictObject({ length: countInQuery.min(1).max(MAX_WORD_LENGTH).optional() });

const list = {
  id: z.string(),
  name: z.string(),
  lang: z.string(),
  count,
  alphabet: strings,
  lengths: z.array(z.object({ length: count, count, par: Par.optional() })),
};

export const List = z.object(list).meta({ id: "List" });
export const NewList = z
  .object({
    ...list,
    sample: strings.describe("The first words read."),
    skipped,
    skippedCount: count,
    deleteToken,
  })
  .meta({ id: "NewList" });

export type UploadQuery = z.infer<typeof UploadQuery>;
export type List = z.infer<typeof List>;
export type NewList = z.infer<typeof NewList>;
