/** What the server would say of a draft's words, worked out by its own rules as they are typed. */

import * as language from "#messages/language";
import type { Cause } from "../../../../engine/causes.ts";
import {
  Alphabet,
  accentedIn,
  alphabetWith,
  countCodePoints,
  ENGLISH,
  FOREIGN,
  findLanguage,
  inferLanguage,
  type Language,
  languageTags,
  withAccentKeys,
} from "../../../../engine/words/alphabet.ts";
import { MAX_CLUE_LENGTH } from "../../../../engine/words/entries.ts";
import type { guessLanguage } from "../../../../engine/words/guess-language.ts";
import { tidy, whyUnplayable } from "../../../../engine/words/spelling.ts";
import { languageOfList } from "../../../../protocol/common-lists.ts";
import { lazy } from "../../../lib/lazy.ts";
import { redraw } from "../../../lib/redraw.ts";
import { type Draft, dictionaryOf, isBlank, type Reading, usesTable, type WordRow } from "./draft.ts";
import { browserLanguages } from "./languages.ts";

export type Fault =
  | { kind: "unplayable"; cause: Cause }
  | { kind: "repeated"; place: number }
  | { kind: "noWord" }
  | { kind: "longClue" };

let guess: typeof guessLanguage | undefined;
let loading: Promise<boolean> | undefined;

/** What tells a list's language is large, so it loads with the first words. Resolves to whether it has come. */
export function loadGuess(): Promise<boolean> {
  loading ??= lazy(import("../../../../engine/words/guess-language.ts")).then((part) => {
    guess = part?.guessLanguage;
    redraw();
    return !!guess;
  });
  return loading;
}

/** A draft never changes, so a pass over its 500 rows is made once, however many views ask, and again with `guess`. */
function oncePerDraft<Value>(work: (draft: Draft) => Value): (draft: Draft) => Value {
  const [before, after] = [new WeakMap<Draft, Value>(), new WeakMap<Draft, Value>()];
  return (draft) => {
    const known = guess ? after : before;
    if (!known.has(draft)) known.set(draft, work(draft));
    return known.get(draft) as Value;
  };
}

const lettersIn = oncePerDraft((draft): string => {
  const entries = usesTable(draft) ? draft.rows : (dictionaryOf(draft)?.entries ?? []);
  const { answer, words = entries.map(({ word }) => word) } = draft.settings;
  return tidy(answer ?? words.join(" "));
});

function languageNamed(tag: string): Language {
  const language = findLanguage(tag);
  return language.ok ? language.value : ENGLISH;
}

/** The language that was chosen, or else the one that the words look like. The page's has a head start. */
export function languageIn(draft: Draft, page: string, browser?: string): string {
  const { lang, list } = draft.settings;
  if (lang) return lang;
  // The server has seen all of a dictionary, but takes any Latin letters for English.
  const read = dictionaryOf(draft)?.lang;
  if (read && read !== ENGLISH.lang) return read;
  if (list) return languageOfList(list) ?? ENGLISH.lang;
  const letters = lettersIn(draft);
  if (letters) void loadGuess();
  return inferLanguage(countCodePoints(letters), languageNamed(guess?.(letters, page, browser) ?? page)).lang;
}

export const languageOf = oncePerDraft((draft) => languageIn(draft, language.tag, browserLanguages()[0]));

/** The words' accented letters, and the keys on which those would count, unless they are too many for a keyboard. */
export const accentsOf = oncePerDraft((draft): { accented: string[]; keys?: string } => {
  const [language, text] = [languageNamed(languageOf(draft)), lettersIn(draft)];
  const keyed = withAccentKeys(language, text);
  return { accented: accentedIn(text, language.letters), keys: keyed.ok ? keyed.value.letters : undefined };
});

/** Whether there may be accents in words that the form has not seen: most of a dictionary's, and all of a stored list's. */
export function mayHideAccents(draft: Draft): boolean {
  const { list } = draft.settings;
  return list ? languageOfList(list) !== ENGLISH.lang : !!dictionaryOf(draft);
}

export const alphabetOf = oncePerDraft((draft) => {
  const keys = draft.settings.accents === "count" ? accentsOf(draft).keys : undefined;
  return alphabetWith(keys ?? languageNamed(languageOf(draft)).letters);
});

/** Where lines were left out for a letter with no key, the languages that play both them and the rest. */
export function betterLanguages({ entries, skipped }: Reading): string[] {
  const lost = skipped.filter(({ code }) => code === "foreign_letter").map(({ text }) => text);
  if (!lost.length) return [];
  const codePoints = [
    ...countCodePoints(tidy([...lost, ...entries.map(({ word }) => word)].join(" "))).keys(),
  ];
  return languageTags().filter((tag) => {
    const alphabet = new Alphabet(languageNamed(tag).letters);
    return codePoints.every((each) => alphabet.codeOf(each) !== FOREIGN);
  });
}

/** The rows that cannot be played as they stand, by their ids. */
export const faultsOf = oncePerDraft((draft): Map<number, Fault> => {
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
});

/** The rows that have a fault or a doubt. */
export const markedRows = (draft: Draft): WordRow[] =>
  draft.rows.filter(({ id, doubt }) => doubt || faultsOf(draft).has(id));
