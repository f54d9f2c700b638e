import type { Language } from "../../engine/words/alphabet.ts";
import type { LengthCount } from "../../engine/words/word-list.ts";

export interface StoredList extends Language {
  version: 1;
  name: string;
  /** `rows` is how many rows hold the words of that length. */
  lengths: (LengthCount & { rows: number })[];
  tokenDigest: string;
  /** Whether a game may have used its words. */
  played: boolean;
  deleted: boolean;
}
