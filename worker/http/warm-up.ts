import { MAX_INLINE_WORDS } from "../../protocol/limits.ts";
import { ROUTES_BY_TAG } from "../../protocol/routes/index.ts";
import { GameRequest } from "../../protocol/schemas/game-schemas.ts";
import { validate } from "../../protocol/validate.ts";
import { parseJson } from "../platform/json-body.ts";

const ROUNDS = 3;

/**
 * Runs the checks on samples, so that they are compiled before the first request. Start-up may take a second of
 * CPU time, and a request only 10 ms.
 */
export function warmUp(): void {
  for (const { body, query } of Object.values(ROUTES_BY_TAG).flat()) {
    for (const schema of [body, query]) if (schema) validate(schema, {});
  }
  const sample = { mode: "normal", length: 4, lives: 6, words: Array(MAX_INLINE_WORDS).fill("word") };
  for (let round = 0; round < ROUNDS; round++) {
    const parsed = parseJson(JSON.stringify(sample));
    if (parsed.ok) validate(GameRequest, parsed.value);
  }
  validate(GameRequest, { length: "refused" });
}
