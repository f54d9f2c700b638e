import { tidy } from "./spelling.ts";

const UNSEEN = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;

/** A title or a name as one line that is safe to print, or the fallback when nothing is left of it. */
export function labelOf(given: string | undefined, fallback: string): string {
  return tidy((given ?? "").replace(/[\p{Cc}\p{Cs}]/gu, " ")) || fallback;
}

/** Only Latin, Greek and Cyrillic accents go: in other scripts a mark makes another name. */
export const unaccented = (name: string): string =>
  name
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .replace(UNSEEN, "");

/** The same for names that a class would take for one. */
export const nameKey = (name: string): string => unaccented(name).toLowerCase().replace(/\s/g, "");
