/** A line of text that is not blank, and where it starts in the file. */
export interface Line {
  line: number;
  text: string;
  start: number;
  afterBlank: boolean;
}

/** The lines that hold anything, under any line ending, including Word's and a doubly converted one. */
export function* linesOf(text: string): Generator<Line> {
  const ending = /\r\r?\n|[\n\r\v\f\x85\u2028\u2029]/g;
  let afterBlank = false;
  for (let line = 1, start = 0; start < text.length; line++) {
    const match = ending.exec(text);
    const content = text.slice(start, match?.index);
    const isBlank = content.trim() === "";
    if (!isBlank) yield { line, text: content, start, afterBlank };
    afterBlank = isBlank;
    start = match ? ending.lastIndex : text.length;
  }
}

/** How many of the items pass the test, from 0 to 1. */
export function share<T>(items: readonly T[], test: (item: T) => unknown): number {
  return items.length === 0 ? 0 : items.filter(test).length / items.length;
}

export function isFilled(cell: string | undefined): cell is string {
  return cell !== undefined && cell.trim() !== "";
}

export function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}

export function countWords(text: string): number {
  return text.trim().split(/\s+/, 20).length;
}
