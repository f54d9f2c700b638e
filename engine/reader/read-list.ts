import type { Skipped } from "../result.ts";
import type { Language } from "../words/alphabet.ts";

export const MAX_LIST_BYTES = 8 * 1024 * 1024;
export const MAX_LIST_WORDS = 600_000;
export const MAX_INLINE_WORDS = 5_000;
export const MAX_SKIPPED_REPORTED = 100;

/** The words of one length: tidy, playable, no two alike, each followed by a line feed. */
export interface Shard {
  length: number;
  count: number;
  text: string;
}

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
