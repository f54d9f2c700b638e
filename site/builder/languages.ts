import type { Option } from "../lib/fields.ts";
import * as t from "../messages/index.ts";

const TAGS =
  "ar az be bg bs cs da de el en eo es et fa fi fil fo fr gl he hi hr hu hy is it ja ka kk lt lv mk mn mt nb nl " +
  "pl pt ro ru sk sl sq sr sr-Latn sv tr uk vi";

export const languageName = (tag: string): string =>
  new Intl.DisplayNames(t.locale, { type: "language" }).of(tag) ?? tag;

/** The languages with keys of their own. Any other plays on those of a language in its script. */
export const languageOptions = (): Option[] =>
  TAGS.split(" ")
    .map((tag): Option => [tag, languageName(tag)])
    .sort((a, b) => a[1].localeCompare(b[1], t.locale));
