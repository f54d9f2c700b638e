import type { Language } from "../game/alphabet.ts";
import type { LengthCount } from "../game/settings.ts";
import type { Par } from "../game/types.ts";
import type { Shard } from "./types.ts";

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
