import type { DailySummary } from "../../protocol/schemas/challenge-schemas.ts";

/** A row of a daily puzzle's object. */
export interface StoredSummary extends DailySummary {
  version: 1;
}
