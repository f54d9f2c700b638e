import type { Skipped } from "../result.ts";
import type { Language } from "../words/alphabet.ts";
import type { Shard } from "../words/word-list.ts";

export const MAX_LIST_BYTES = 8 * 1024 * 1024;
export const MAX_LIST_WORDS = 600_000;
export const MAX_SKIPPED_REPORTED = 100;

/** A list as read from a file or an array. */
export interface ReadList extends Language {
  count: number;
  /** Shortest words first. */
  shards: Shard[];
  /** The first words, in the file's order, for a preview. */
  sample: string[];
  skipped: Skipped[];
  skippedCount: number;
}
