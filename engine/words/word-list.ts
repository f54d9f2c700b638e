import type { Par } from "../rules/types.ts";
import type { Language } from "./alphabet.ts";

export interface LengthCount {
  length: number;
  count: number;
}

/** The words of one length: tidy, playable, no two alike, each followed by a line feed. */
export interface Shard extends LengthCount {
  text: string;
}

/** Where a list's words are. What one of these names never changes. */
export type Contents =
  | { kind: "built-in"; name: string }
  | { kind: "upload"; name: string }
  | { kind: "inline"; name: string; shards: Shard[] };

/** Enough of a list to plan a game on it. */
export interface ListSummary extends Language {
  /** Absent for inline words. */
  id?: string;
  lengths: (LengthCount & { par?: Par })[];
}

/** A list, with the way to its words. */
export interface WordList extends ListSummary {
  name: string;
  contents: Contents;
}

export function lengthsOf(lengths: readonly LengthCount[]): LengthCount[] {
  return lengths.map(({ length, count }) => ({ length, count }));
}
