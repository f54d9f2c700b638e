import { languageTags } from "../../engine/words/alphabet.ts";
import type { Option } from "../lib/fields.ts";
import * as t from "../messages/index.ts";

export const languageName = (tag: string): string =>
  new Intl.DisplayNames(t.locale, { type: "language" }).of(tag) ?? tag;

/** A browser with no name for a language gives its tag back. */
const isNamed = ([tag, name]: Option): boolean => name.split(" ")[0] !== tag.split("-")[0];

/** The languages with keys of their own that this browser can name, and some that play on English ones. */
export const languageOptions = (): Option[] =>
  [...new Set([...languageTags(), "it", "nl", "pt"])]
    .filter((tag) => tag !== "no")
    .map((tag): Option => [tag, languageName(tag)])
    .filter(isNamed)
    .sort((a, b) => a[1].localeCompare(b[1], t.locale));
