/** Drafts outlive a reload. A file is too large for `localStorage`, so its bytes are kept in IndexedDB. */

import { del, get, set } from "idb-keyval";
import { createStore, fieldsOf } from "../../lib/store.ts";
import type { Draft } from "./draft.ts";

const store = createStore("drafts", (raw) => ({ version: 1, drafts: fieldsOf(raw.drafts) }));
const fileKey = (key: string): string => `cheating-hangman:draft-file:${key}`;

/** Where IndexedDB is blocked or full, a reload keeps the table and forgets the file. */
async function ifAllowed<T>(use: () => Promise<T>): Promise<T | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}

function isDraft(value: unknown): value is Draft {
  const { settings, rows, text } = fieldsOf(value);
  const isRow = (row: unknown): boolean =>
    typeof fieldsOf(row).word === "string" && typeof fieldsOf(row).clue === "string";
  return (
    settings === fieldsOf(settings) && typeof text === "string" && Array.isArray(rows) && rows.every(isRow)
  );
}

export async function keptDraft(key: string): Promise<Draft | undefined> {
  const draft = store.read().drafts[key];
  if (!isDraft(draft)) return undefined;
  const bytes = draft.reading && (await ifAllowed(() => get<Blob>(fileKey(key))));
  return { ...draft, reading: draft.reading && bytes && { ...draft.reading, bytes } };
}

export function keepDraft(key: string, draft: Draft, before: Draft): void {
  let isOverwritten = false;
  store.update(({ drafts }) => {
    // Another tab may have kept its own draft here, and its own file with it.
    isOverwritten = JSON.stringify(fieldsOf(drafts[key]).reading) !== JSON.stringify(before.reading);
    drafts[key] = draft;
  });
  const bytes = draft.reading?.bytes;
  if (isOverwritten || bytes !== before.reading?.bytes)
    ifAllowed(() => (bytes ? set(fileKey(key), bytes) : del(fileKey(key))));
}

export function dropDraft(key: string): void {
  store.update(({ drafts }) => {
    delete drafts[key];
  });
  ifAllowed(() => del(fileKey(key)));
}
