import { readFileSync } from "node:fs";

/** The lines of a text file in this folder, without comments and blank lines. */
export function readLines(file: string): string[] {
  const text = readFileSync(new URL(file, import.meta.url), "utf8");
  return text.replace(/#.*/g, "").match(/\S.*/g) ?? [];
}

export function readEntries(file: string): string[] {
  return readLines(file).flatMap((line) => line.trim().split(/\s+/));
}
