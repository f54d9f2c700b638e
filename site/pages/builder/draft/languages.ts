import * as language from "#messages/language";
import ownNames from "../../../../data/alphabets/names.json" with { type: "json" };
import { languageTags } from "../../../../engine/words/alphabet.ts";
import { asHeading } from "../../../lib/names.ts";
import type { Option } from "../../../ui/fields.ts";

/** A browser that has no name for a language gets the language's own. */
export const languageName = (tag: string): string =>
  new Intl.DisplayNames(language.locale, { type: "language", fallback: "none" }).of(tag) ??
  (ownNames as Record<string, string>)[tag] ??
  tag;

/** The languages with keys of their own, and some that play on English ones. */
export const LANGUAGE_OPTIONS: Option[] = [...new Set([...languageTags(), "it", "nl", "pt"])]
  .filter((tag) => tag !== "no")
  .map((tag): Option => [tag, asHeading(languageName(tag))])
  .sort((a, b) => a[1].localeCompare(b[1], language.locale));
