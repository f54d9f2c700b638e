import type { Option } from "../lib/fields.ts";

const TAGS =
  "ar az be bg bs cs da de el en eo es et fa fi fil fo fr gl he hi hr hu hy is it ja ka kk lt lv mk mn mt nb nl " +
  "pl pt ro ru sk sl sq sr sr-Latn sv tr uk vi";

/** The languages to offer. Any other plays on its script's usual keys, which is what the first option does. */
export function languageOptions(): Option[] {
  const names = new Intl.DisplayNames("en", { type: "language" });
  const options = TAGS.split(" ").map((tag): Option => [tag, names.of(tag) ?? tag]);
  return [["", "Go by the letters"], ...options.sort((a, b) => a[1].localeCompare(b[1]))];
}
