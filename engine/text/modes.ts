import type { Mode } from "../rules/types.ts";

/** What each host does, in a line. */
export const MODE_SUMMARIES: Readonly<Record<Mode, string>> = {
  normal: "picks a word and keeps it",
  hurtful: "keeps as many words possible as it can",
  helpful: "gives you the letter whenever some possible word has it",
  evil: "denies you the letter whenever some possible word lacks it",
  ruthless: "searches ahead for the answer that costs you the most misses",
  mystery: "is one of the other five, named only at the end",
};
