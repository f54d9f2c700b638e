import { share } from "./lines.ts";

/** A bullet or a number that no word begins with. U+F0B7 and U+F0A7 are Word's bullets. */
export const MARKER =
  /^(?:[-*+–—]\s+(?:\[[ xX]\]\s+)?|[•◦▪▫‣⁃·●○■□◆◇►▶➢➤→☐☑✓✔★\uf0b7\uf0a7]\s*|o\t|[([#]?\d{1,6}(?:\.?[)\]]|\.(?!\d))\s*)/;

export const BARE_NUMBER = /^#?\d[\d.,]{0,20}(?: ?[-–:])? +(?=\S)/;
const LETTERED = /^\(?([a-z]|[ivx]{2,5})[.)]\s+/i;
export const TRAILING_NUMBER = /\s\(?\d[\d.,]{0,20}(?:e-?\d+)?[%)]?$/;
const SHORT_LIST = 10;

/** Whether every line matches, but for a title and the odd stray. */
function nearlyAllMatch(lines: string[], pattern: RegExp): boolean {
  const body = pattern.test(lines[0] ?? "") ? lines : lines.slice(1);
  return body.length >= 2 && share(body, (line) => pattern.test(line)) >= 0.9;
}

/** Whether the numbers that `pattern` finds count or rank the words, unlike those of "Apollo 13" or "101 Dalmatians". */
export function numbersStandApart(lines: string[], pattern: RegExp): boolean {
  if (!nearlyAllMatch(lines, pattern)) return false;
  const numbered = lines.filter((line) => pattern.test(line));
  const words = numbered.map((line) => line.replace(pattern, ""));
  const numbers = numbered.map((line) => Number(line.match(pattern)?.[0].replace(/\D/g, "")));
  const steps = numbers.slice(1).map((number, index) => number - numbers[index]);
  if (new Set(words).size <= words.length / 2) return false;
  if (words.length >= SHORT_LIST || share(words, (word) => /^\p{Lu}/u.test(word)) < 0.5) return true;
  return steps.every((step) => step === 1) || (steps.length >= 2 && steps.every((step) => step <= 0));
}

/** What begins each item of this list. Forms that a word could begin with count only when the list keeps to them. */
export function markerOf(lines: string[]): RegExp {
  if (share(lines, (line) => MARKER.test(line)) >= 0.5) return MARKER;
  if (numbersStandApart(lines, BARE_NUMBER)) return BARE_NUMBER;
  const letters = lines.flatMap((line) => line.match(LETTERED)?.[1].toLowerCase() ?? []);
  const isSequence = /^(a b|i ii)\b/.test(letters.join(" "));
  return isSequence && nearlyAllMatch(lines, LETTERED) ? LETTERED : MARKER;
}
