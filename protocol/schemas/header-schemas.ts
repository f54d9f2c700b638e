import * as z from "zod";

export const JoinHeaders = z.object({
  "Idempotency-Key": z
    .string()
    .max(255)
    .optional()
    .describe(
      "The same key gives the same player or member. Whoever knows it may play as them, so make it random.",
    ),
});

export const EditHeaders = z.object({
  "If-Match": z.string().optional().describe("The `ETag` of the source that this edit began from."),
});
