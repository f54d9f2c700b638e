import { isOffensive } from "./filter.ts";
import { scowlWords } from "./scowl.ts";

/** The British, Canadian and Australian spellings that the lists lack, as JSON. */
export function makeOtherSpellings(): string {
  const american = new Set(scowlWords(Infinity));
  const others = scowlWords(Infinity, ["british", "canadian", "australian"]);
  const words = others.filter((word) => !american.has(word) && !isOffensive(word));
  return `${JSON.stringify(words, null, 2)}\n`;
}
