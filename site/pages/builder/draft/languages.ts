import * as language from "#messages/language";
import englishNames from "../../../../data/alphabets/names.json" with { type: "json" };
import { WORD_LANGUAGES } from "../../../../protocol/common-lists.ts";
import { asHeading } from "../../../lib/names.ts";
import { baseLanguage } from "../../../lib/text.ts";
import type { Option } from "../../../ui/fields.ts";

/** A language that the browser cannot name has its English name. */
export const languageName = (tag: string): string =>
  new Intl.DisplayNames(language.locale, { type: "language", fallback: "none" }).of(tag) ??
  (englishNames as Record<string, string>)[tag] ??
  tag;

const optionFor = (tag: string): Option => [tag, asHeading(languageName(tag))];

const OFFERED: Option[] = Object.keys(englishNames)
  .filter((tag) => tag !== "no")
  .map(optionFor)
  .sort((a, b) => a[1].localeCompare(b[1], language.locale));

/** The user's languages, without their regions. */
export const browserLanguages = (): string[] =>
  (globalThis.navigator?.languages ?? []).map((tag) => baseLanguage(tag).replace(/^no$/, "nb"));

/** The menu's two parts: the likely languages, and the rest by name. A choice moves nothing, or arrow keys would go in circles. */
export function languageOptions(present: string): [likely: Option[], others: Option[]] {
  const unlisted = OFFERED.some(([tag]) => tag === present) ? [] : [present];
  const own = [language.tag, ...browserLanguages()].filter((tag) => tag in englishNames);
  const likely = new Set([...unlisted, ...own, ...WORD_LANGUAGES]);
  return [[...likely].map(optionFor), OFFERED.filter(([tag]) => !likely.has(tag))];
}
