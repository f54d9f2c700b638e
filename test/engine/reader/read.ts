import { readFile } from "../../../engine/reader/index.ts";

export const bytesOf = (file) => (typeof file === "string" ? new TextEncoder().encode(file) : file);
export const read = (file, options = {}) => readFile(bytesOf(file), options);

/** A short list's words in the file's order, joined by " / ", or the code of its problem. */
export function wordsIn(file, options) {
  const result = read(file, options);
  return result.ok ? result.value.sample.join(" / ") : result.code;
}

export const skippedIn = (file, options) => read(file, options).value.skipped;
export const allWords = ({ shards }) => shards.flatMap(({ text }) => text.split("\n").slice(0, -1));

/** Distinct words of one length, in any number. */
export function manyWords(count, length = 8, letters = "abcdefghijklmnopqrstuvwxyz") {
  return Array.from({ length: count }, (_, index) => {
    const digits = index.toString(letters.length).padStart(length, "0");
    return Array.from(digits, (digit) => letters[Number.parseInt(digit, letters.length)]).join("");
  });
}
