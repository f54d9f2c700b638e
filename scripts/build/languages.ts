import { readdirSync } from "node:fs";
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { FALLBACK_LANGUAGE, type PageWords } from "../../protocol/page-language.ts";

export interface Language {
  /** Its catalogue's absolute path. */
  file: string;
  messages: typeof import("../../site/messages/index.ts");
}

export const ENGLISH_FILE = resolve("site/messages/index.ts");

/** The catalogues but English: each file that is named by a language tag, such as es.ts or zh-Hant.ts. */
export const translationFiles = (folder = "site/messages"): string[] =>
  readdirSync(folder)
    .filter((name) => /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2})?\.ts$/.test(name))
    .filter((name) => name !== `${FALLBACK_LANGUAGE}.ts`)
    .sort()
    .map((name) => resolve(folder, name));

export async function loadLanguage(file: string): Promise<Language> {
  const messages: Language["messages"] = await import(pathToFileURL(file).href);
  const tag = file === ENGLISH_FILE ? FALLBACK_LANGUAGE : basename(file, ".ts");
  if (messages.lang !== tag) throw new Error(`${file} must set lang to "${tag}", not "${messages.lang}"`);
  return { file, messages };
}

/** English, and then every translation. */
export const loadLanguages = (): Promise<Language[]> =>
  Promise.all([ENGLISH_FILE, ...translationFiles()].map(loadLanguage));

export function pageWords({ messages }: Language): PageWords {
  const { lang, locale, common, plainName, previews } = messages;
  return { lang, locale, name: common.name, plainName, ...previews, puzzle: previews.puzzle("{date}") };
}
