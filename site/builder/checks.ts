/** What the server would say of a draft's words, worked out by its own rules as they are typed. */

import type { Cause } from "../../engine/causes.ts";
import {
  type Alphabet,
  alphabetWith,
  countCodePoints,
  ENGLISH,
  findLanguage,
  inferLanguage,
} from "../../engine/words/alphabet.ts";
import { MAX_CLUE_LENGTH } from "../../engine/words/entries.ts";
import { tidy, whyUnplayable } from "../../engine/words/spelling.ts";
import { type Draft, dictionaryOf, isBlank, usesTable } from "./draft.ts";

export type Fault =
  | { kind: "unplayable"; cause: Cause }
  | { kind: "repeated"; place: number }
  | { kind: "noWord" }
  | { kind: "longClue" };

function lettersIn(draft: Draft): string {
  const entries = usesTable(draft) ? draft.rows : (dictionaryOf(draft)?.entries ?? []);
  return tidy(draft.settings.answer ?? entries.map(({ word }) => word).join(" "));
}

/** The language that was chosen, or else the one that the letters suggest. */
export const languageOf = (draft: Draft): string =>
  draft.settings.lang ?? dictionaryOf(draft)?.lang ?? inferLanguage(countCodePoints(lettersIn(draft))).lang;

export function alphabetOf(draft: Draft): Alphabet {
  const language = findLanguage(languageOf(draft));
  return alphabetWith((language.ok ? language.value : ENGLISH).letters);
}

/** In English the N key plays ñ, which a teacher of Spanish would not want. */
export const mayBeSpanish = (draft: Draft): boolean =>
  !draft.isEnglish && /^en\b/.test(languageOf(draft)) && /ñ/i.test(lettersIn(draft));

/** The rows that cannot be played as they stand, by their ids. */
export function faultsOf(draft: Draft): Map<number, Fault> {
  const alphabet = alphabetOf(draft);
  const faults = new Map<number, Fault>();
  const places = new Map<string, number>();
  for (const [index, row] of draft.rows.entries()) {
    if (isBlank(row)) continue;
    const spelling = tidy(row.word);
    const cause = whyUnplayable(spelling, alphabet);
    const place = places.get(spelling);
    if (!spelling) faults.set(row.id, { kind: "noWord" });
    else if (cause) faults.set(row.id, { kind: "unplayable", cause });
    else if (place) faults.set(row.id, { kind: "repeated", place });
    else if (row.clue.trim().length > MAX_CLUE_LENGTH) faults.set(row.id, { kind: "longClue" });
    if (!place) places.set(spelling, index + 1);
  }
  return faults;
}
