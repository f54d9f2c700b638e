/** Brings into a draft what has been saved elsewhere since it was begun: a three-way merge. */

import type { Entry } from "../../../../engine/words/entries.ts";
import { tidy } from "../../../../engine/words/spelling.ts";
import type { ChallengeRequest } from "../../../../protocol/schemas/challenge-schemas.ts";
import { type Draft, entriesOf, isBlank, usesTable, type WordRow, withEntry, withSettings } from "./draft.ts";

export interface Merge {
  draft: Draft;
  /** The words that the other edit added, changed or removed. */
  words: string[];
  /** Whether both edits changed one setting, each in its own way. The draft's choice stands. */
  hasClash: boolean;
}

/** Marks a draft as what the server has now. */
export const asSaved = (draft: Draft, etag: string): Draft => ({
  ...draft,
  base: { etag, settings: draft.settings, entries: entriesOf(draft) },
});

const isEqual = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
const clueOf = ({ clue = "" }: Entry): string => clue.trim();
const isSame = (a: Entry, b: Entry): boolean => a.word === b.word && clueOf(a) === clueOf(b);

/** Whether two words have two thirds of their letters in common, as a typo and its mending do. */
function isRespelling(before: string, after: string): boolean {
  const [letters, others] = [before, after].map((word) => [...word.toLowerCase()]);
  const longer = Math.max(letters.length, others.length);
  for (const letter of letters) if (others.includes(letter)) others[others.indexOf(letter)] = "";
  return 3 * others.filter((letter) => !letter).length >= 2 * longer;
}

/** The surest sign first. */
const SIGNS: ((before: Entry, after: Entry) => boolean)[] = [
  (before, after) => before.word === after.word,
  (before, after) => !!clueOf(before) && clueOf(before) === clueOf(after),
  (before, after) => isRespelling(before.word, after.word),
];

/** What each of the base's entries has become. One that was removed is absent. */
function follow<Later extends Entry>(base: Entry[], edited: Later[]): Map<Entry, Later> {
  const [found, free] = [new Map<Entry, Later>(), [...edited]];
  for (const isSign of SIGNS)
    for (const entry of base) {
      const at = found.has(entry) ? -1 : free.findIndex((later) => isSign(entry, later));
      if (at >= 0) found.set(entry, free.splice(at, 1)[0]);
    }
  return found;
}

/** The row with the other edit's changes to it, unless both have changed its word or its clue. */
function combined(base: Entry, mine: WordRow, theirs: Entry): WordRow | undefined {
  const pick = (was: string, own: string, other: string): string | undefined =>
    own === was ? other : other === was || other === own ? own : undefined;
  const word = pick(base.word, mine.word, theirs.word);
  const clue = pick(clueOf(base), clueOf(mine), clueOf(theirs));
  return word === undefined || clue === undefined ? undefined : { ...mine, word, clue };
}

/** A change outlives the other edit's removal. Where two changes clash both rows stay, for the owner to choose. */
function mergeRows(draft: Draft, base: Entry[], saved: Entry[]): Draft {
  const rows = draft.rows.filter((row) => !isBlank(row));
  const [mine, theirs] = [follow(base, rows), follow(base, saved)];
  const merged = new Map(rows.map((row) => [row, row]));
  const toAdd = new Set(saved);
  for (const entry of base) {
    const [own, other] = [mine.get(entry), theirs.get(entry)];
    const both = own && other && combined(entry, own, other);
    if (own && both) merged.set(own, both);
    if (own && !other && isSame(entry, own)) merged.delete(own);
    if (other && (both || isSame(entry, other))) toAdd.delete(other);
  }
  const has = (entry: Entry) => (row: WordRow) =>
    tidy(row.word) === tidy(entry.word) && [clueOf(row), ""].includes(clueOf(entry));
  const kept = [...merged.values()];
  return [...toAdd].filter((entry) => !kept.some(has(entry))).reduce(withEntry, { ...draft, rows: kept });
}

function changedWords(base: Entry[], saved: Entry[]): string[] {
  const stayed = follow(base, saved);
  const fresh = saved.filter((entry) => !base.some((old) => isSame(old, entry)));
  return [...fresh, ...base.filter((entry) => !stayed.has(entry))].map(({ word }) => word);
}

/** A draft with no base, as 1.1.0 stored them, is taken to have set all that it holds. */
export function merge(mine: Draft, saved: Draft): Merge {
  const { settings: was = {}, entries: base = [] } = mine.base ?? {};
  const names = Object.keys({ ...was, ...mine.settings }) as (keyof ChallengeRequest)[];
  const changed = names.filter((name) => !isEqual(was[name], mine.settings[name]));
  const own: ChallengeRequest = Object.fromEntries(changed.map((name) => [name, mine.settings[name]]));
  const { settings } = withSettings(saved, own);
  const draft = { ...mine, settings, base: saved.base };
  // A dictionary cannot take changes to a table's rows.
  if (usesTable(mine) && !usesTable(saved) && changedWords(base, entriesOf(mine)).length)
    return { draft: withSettings(draft, { list: undefined, words: undefined }), words: [], hasClash: true };
  return {
    draft: mergeRows(draft, base, entriesOf(saved)),
    words: changedWords(base, entriesOf(saved)),
    hasClash: changed.some(
      (name) => ![was[name], own[name]].some((value) => isEqual(value, saved.settings[name])),
    ),
  };
}

/** Whether a request is what the server holds, which has its words and clues trimmed. */
export function isSameRequest(sent: ChallengeRequest, saved: ChallengeRequest): boolean {
  const names = Object.keys({ ...sent, ...saved }) as (keyof ChallengeRequest)[];
  const read = (request: ChallengeRequest, name: keyof ChallengeRequest): unknown =>
    name === "entries" ? request.entries?.map((entry) => [entry.word.trim(), clueOf(entry)]) : request[name];
  return names.every((name) => isEqual(read(sent, name), read(saved, name)));
}
