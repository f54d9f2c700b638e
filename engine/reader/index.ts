/**
 * Turns a file into words: bytes → a table of rows → the entries of its word column → a list.
 * The layout is judged from the first rows, and every later step streams, so memory stays a small multiple
 * of the file's size. Parsing the whole file into arrays first would not fit an isolate at the limits.
 */

import { ok, type Result } from "../result.ts";
import { findLanguage, type Language } from "../words/alphabet.ts";
import { collect } from "./collect.ts";
import { decode } from "./decode.ts";
import { entriesOf } from "./entries.ts";
import { refuseBinary, refuseMarkup } from "./file-kinds.ts";
import { jsonTable, looksLikeJson } from "./json.ts";
import type { Preview, ReadList } from "./read-list.ts";
import { textTable } from "./text.ts";
import { Refusal, type Table } from "./types.ts";
import { workbookTable } from "./xlsx.ts";
import { isZip } from "./zip.ts";

function tableOf(bytes: Uint8Array, language?: Language): Table {
  if (isZip(bytes)) return workbookTable(bytes);
  refuseBinary(bytes);
  const text = decode(bytes, language?.lang);
  refuseMarkup(text);
  return looksLikeJson(text) ? jsonTable(text) : textTable(text);
}

function attempt<T>(lang: string | undefined, read: (language?: Language) => T): Result<T> {
  const language = lang ? findLanguage(lang) : ok(undefined);
  if (!language.ok) return language;
  try {
    return ok(read(language.value));
  } catch (error) {
    if (error instanceof Refusal) return error.failure;
    throw error;
  }
}

/** Reads an uploaded file. `column` is a number from 1, a header's name, or "all". */
export function readFile(bytes: Uint8Array, options: { lang?: string; column?: string }): Result<ReadList> {
  return attempt(options.lang, (language) =>
    collect(entriesOf(tableOf(bytes, language), options.column?.trim() || undefined).pass, language),
  );
}

/** Reads a file for a lesson, with clues. `clueColumn` is a number from 1, a header's name, or "none". */
export function previewFile(
  bytes: Uint8Array,
  options: { lang?: string; column?: string; clueColumn?: string },
): Result<Preview> {
  return attempt(options.lang, (language) => {
    const { pass, ...layout } = entriesOf(
      tableOf(bytes, language),
      options.column?.trim() || undefined,
      options.clueColumn?.trim() ?? "",
    );
    const entries: Preview["entries"] = [];
    const { count, lang, skipped, skippedCount } = collect(pass, language, entries);
    return { entries, count, lang, skipped, skippedCount, ...layout };
  });
}

/** Reads words given one by one. Each is taken as it stands, and `line` is its place, from 1. */
export function readWords(words: readonly string[], lang?: string): Result<ReadList> {
  return attempt(lang, (language) =>
    collect(() => words.map((text, index) => ({ line: index + 1, text })), language),
  );
}
