import { readWords } from "../../engine/reader/index.ts";
import { fail, ok, quote, type Skipped } from "../../engine/result.ts";
import { countCodePoints, findLanguage, inferLanguage, type Language } from "../../engine/words/alphabet.ts";
import { DEFAULT_LIST } from "../../engine/words/built-in.ts";
import { lengthsOf, type Shard, type WordList } from "../../engine/words/word-list.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import { digest } from "../platform/tokens.ts";
import { findList } from "./find-list.ts";

/** The fields of a request that say where its words come from. */
export interface WordSource {
  list?: string;
  words?: string[];
  lang?: string;
  answer?: string;
}

/** Inline words that could not be used. Empty when all could. */
export interface SkippedWords {
  skipped?: Skipped[];
  skippedCount?: number;
}

export async function inlineList({ lang, letters }: Language, shards: Shard[] = []): Promise<WordList> {
  const name = await digest(`${letters}\n${shards.map((shard) => shard.text).join("")}`);
  return {
    name: "Inline words",
    lang,
    letters,
    lengths: lengthsOf(shards),
    contents: { kind: "inline", name, shards },
  };
}

/** Finds or reads the list that a request means. */
export async function resolveWords(
  env: Env,
  source: WordSource,
): Promise<ApiResult<{ list: WordList; notes: SkippedWords }>> {
  const { list: id, words, lang, answer } = source;
  if (words) {
    if (id !== undefined)
      return fail("conflicting_fields", 'Give "list" or "words", not both.', { field: "words" });
    const read = readWords(words, lang);
    if (!read.ok) return read;
    const { shards, skipped, skippedCount } = read.value;
    return ok({
      list: await inlineList(read.value, shards),
      notes: skippedCount > 0 ? { skipped, skippedCount } : {},
    });
  }

  const found = await findList(env, id ?? DEFAULT_LIST);
  if (!found.ok) return found;
  const given = lang === undefined ? undefined : findLanguage(lang);
  if (given && !given.ok) return given;
  const isOther =
    given && new Intl.Locale(given.value.lang).language !== new Intl.Locale(found.value.lang).language;
  if (id === undefined && answer !== undefined) {
    // An answer in another language stands alone, since the default list could tell nothing about it.
    const language = given?.value ?? inferLanguage(countCodePoints(answer));
    if (isOther || language.letters !== found.value.letters)
      return ok({ list: await inlineList(language), notes: {} });
  } else if (isOther) {
    const detail = `"lang" goes with "words" or "answer". The list's own language is ${quote(found.value.lang)}.`;
    return fail("conflicting_fields", detail, { field: "lang" });
  }
  return ok({ list: found.value, notes: {} });
}
