import { draw } from "../../engine/random.ts";

/** Distinct random strings, the same on every run. They have no rhymes or common letters for a search to use. */
export function randomWords(count, length, letters = "abcdefghijklmnopqrstuvwxyz") {
  const words = new Set();
  for (let nth = 0; words.size < count; nth++) {
    words.add(
      Array.from({ length }, (_, place) => letters[draw(`${nth}`, `${place}`, letters.length)]).join(""),
    );
  }
  return [...words];
}
