import { countWords, share } from "./lines.ts";

/** In order of preference, since a table's text may hold the later ones. */
const DELIMITERS = ["\t", ";", "|", ",", "、", "，", "،"];
/** Between a word and its definition or translation. */
export const DEFINITION_MARK = /--?\s|[-=]>|[–—=:→]/;
const ENCLOSED = /"[^"]*"|(?<= )\([^()]*\)$/g;
/** The small words that join a phrase, and any word with punctuation. */
const JOINING =
  /^(\p{L}{1,2}|the|and|for|you|your|are|was|not|but|all|his|her|its|that|than|with|from|der|die|das|und|ist|les|des|une|que|los|las|del|una)$|[^\p{L}\p{M}-]/iu;

/** Whether a text is at least so many words with only spaces between, and nothing that makes a phrase of them. */
export function isRowOfWords(text: string, fewest: number): boolean {
  const words = text.split(/ +/);
  const isOneCase = new Set(words.map((word) => /^\p{Lu}/u.test(word))).size === 1 || words.length > 10;
  return words.length >= fewest && isOneCase && share(words, (word) => JOINING.test(word)) < 0.1;
}

/** Whether the line uses the delimiter as prose never does: with no space after it, and not within a number. */
function isTight(line: string, delimiter: string): boolean {
  const cells = line.replace(/(?<=\d),(?=\d{3})/g, "").split(delimiter);
  return cells.slice(1).some((cell) => delimiter === "\t" || /^\S/.test(cell));
}

/** Whether the commas are those of sayings, such as "Easy come, easy go". */
function isProse(lines: string[], delimiter: string): boolean {
  const parts = lines.flatMap((line) => line.split(delimiter));
  const hasPlainLine = lines.slice(1).some((line) => !line.includes(delimiter));
  return hasPlainLine && share(parts, (part) => countWords(part) > 1) > 0.5;
}

function scoreOf(lines: string[], delimiter: string): number {
  const holding = share(lines, (line) => line.includes(delimiter));
  const tight = share(lines, (line) => isTight(line, delimiter));
  const total = lines.reduce((sum, line) => sum + line.split(delimiter).length - 1, 0);
  if (tight === 0 && ((holding <= 0.5 && total < lines.length) || isProse(lines, delimiter))) return 0;
  // Nothing else puts tabs in most lines, however many commas the definitions have.
  if (delimiter === "\t" && holding >= 0.5) return Number.POSITIVE_INFINITY;
  return lines.length === 1 ? total : holding + tight;
}

/** What parts these lines into cells, if anything. Papa Parse's own guess misses ragged rows, and parts sayings. */
export function delimiterOf(lines: string[]): string | undefined {
  const unquoted = lines.map((line) => line.replace(ENCLOSED, "x"));
  const scores = DELIMITERS.map((delimiter) => scoreOf(unquoted, delimiter));
  const best = Math.max(...scores);
  return best > 0 ? DELIMITERS[scores.indexOf(best)] : undefined;
}

/** A line such as "Pets: cat, dog, fish", whose words come after the colon. */
function isLabelledList(line: string): boolean {
  const items = line.slice(line.indexOf(":") + 1).split(/[,;]/);
  return line.includes(":") && items.length > 1 && share(items, (item) => countWords(item) === 1) > 0.6;
}

/** Whether most lines read "word - definition", "word: definition" or "word = translation". */
export function hasDefinitions(lines: string[]): boolean {
  const defines = (line: string): boolean => {
    const at = line.search(DEFINITION_MARK);
    return at > 0 && at < line.length - 1 && !/[\t,;|"]/.test(line.slice(0, at).trim());
  };
  return share(lines, defines) > 0.5 && share(lines, isLabelledList) <= 0.5;
}

/** Whether the lines are columns lined up with spaces, and the delimiter is only in their later text. */
export function isAligned(lines: string[], delimiter?: string): boolean {
  if (delimiter && lines.some((line) => line.split("  ")[0].includes(delimiter))) return false;
  const hasWideGap = lines.some((line) => line.includes("   "));
  return lines.length > 1 && hasWideGap && share(lines, (line) => line.includes("  ")) >= 0.8;
}
