import type { Shard } from "../reader/read-list.ts";
import type { LengthCount } from "../rules/settings.ts";
import type { Par } from "../rules/types.ts";
import type { Language } from "./alphabet.ts";

/** Where a list's words are. What one of these names never changes. */
export type Contents =
  | { kind: "built-in"; name: string }
  | { kind: "upload"; name: string }
  | { kind: "inline"; name: string; shards: Shard[] };

/** A list without its words: enough to describe it and to plan a game on it. */
export interface WordList extends Language {
  /** Absent for inline words. */
  id?: string;
  name: string;
  lengths: (LengthCount & { par?: Par })[];
  contents: Contents;
}

export function lengthsOf(shards: readonly Shard[]): LengthCount[] {
  return shards.map(({ length, count }) => ({ length, count }));
}
