import { countWords, share } from "./lines.ts";

/** In order of preference, since a table's text may hold the later ones. */
const DELIMITERS = ["\t", ";", "|", ",", "、", "，", "،"];
/** Between a word and its definition or translation. */
export const DEFINITION_MARK = /--?\s|[–—=:]/;
export const COLUMN_GAP = / {2,}/;

const QUOTED = /"[^"]*"/g;

function countOf(line: string, delimiter: string): number {
  return line.split(delimiter).length - 1;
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
  const total = lines.reduce((sum, line) => sum + countOf(line, delimiter), 0);
  if (tight === 0 && ((holding <= 0.5 && total < lines.length) || isProse(lines, delimiter))) return 0;
  // Nothing else puts tabs in most lines, however many commas the definitions have.
  if (delimiter === "\t" && holding >= 0.5) return Number.POSITIVE_INFINITY;
  return lines.length === 1 ? total : holding + tight;
}

/** The character that parts these lines into cells, if any does. */
export function delimiterOf(lines: string[]): string | undefined {
  const unquoted = lines.map((line) => line.replace(QUOTED, "x"));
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

/** Whether the lines are columns lined up with spaces. */
export function isAligned(lines: string[]): boolean {
  const hasWideGap = lines.some((line) => line.includes("   "));
  return lines.length > 1 && hasWideGap && share(lines, (line) => COLUMN_GAP.test(line)) >= 0.8;
}
