/**
 * Finds what a word means in data/definitions. A line of those files is a base form, the words that take its
 * definition, and the definition, with tabs between.
 */
import { draw } from "../random.ts";

const FILES = 128;
const DEFINABLE = /^[a-z]{3,}$/;

const pathOf = (file: number): string => `/data/definitions/${file}.txt`;

export const definitionPaths = (): string[] => Array.from({ length: FILES }, (_, file) => pathOf(file));

/** The file to look in. It depends on the first letters alone, so that a word's forms can share a line. */
export function definitionPath(word: string): string | undefined {
  return DEFINABLE.test(word) ? pathOf(draw(word.slice(0, 3), "definitions", FILES)) : undefined;
}

/** A word's definition in the text of its file. An inflection's names the base form: "cliff: a steep…". */
export function definitionIn(text: string, word: string): string | undefined {
  const at = DEFINABLE.test(word) ? text.indexOf(`\t${word}\t`) : -1;
  if (at < 0) return undefined;
  const [base, ...rest] = text.slice(text.lastIndexOf("\n", at) + 1, text.indexOf("\n", at)).split("\t");
  return base === word ? rest.at(-1) : `${base}: ${rest.at(-1)}`;
}
