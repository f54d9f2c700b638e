import { tidy } from "./spelling.ts";

/** A title or a name as one line that is safe to print, or the fallback when nothing is left of it. */
export function labelOf(given: string | undefined, fallback: string): string {
  return tidy((given ?? "").replace(/[\p{Cc}\p{Cs}]/gu, " ")) || fallback;
}
