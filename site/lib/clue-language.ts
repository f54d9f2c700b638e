import { tag } from "#messages/language";
import { lazyPart } from "./lazy.ts";

const phraseModule = lazyPart(() => import("../../engine/words/phrase-language.ts"));

const usesLatin = (lang: string): boolean => new Intl.Locale(lang).maximize().script === "Latn";
const count = (text: string, pattern: RegExp): number => text.match(pattern)?.length ?? 0;

/**
 * A clue is in the words' language, or is a translation into the pupil's. This gives nothing while it loads what tells
 * them apart, and for a clue with no letters or in a script that neither uses.
 */
export function clueLanguage(clue: string, lang: string): string | undefined {
  const letters = count(clue, /\p{L}/gu);
  if (!letters) return undefined;
  if (count(clue, /\p{sc=Latn}/gu) < letters / 2)
    return [lang, ...navigator.languages].find((each) => !usesLatin(each));
  return lang === tag || !usesLatin(lang) ? tag : phraseModule()?.likelierOf(clue, tag, lang);
}
