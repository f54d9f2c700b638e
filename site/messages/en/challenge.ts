import { format } from "./shared.ts";

/** The game on another site. Parameters such as “words”, and values such as unlimited, stay in English. */
export const widget = {
  daily: (date: string) => `Daily puzzle ${date}`,
  plainLine: "Find the word, a letter at a time.",
  line: "The host may cheat, but it never lies.",
  cannotStart: "This game cannot start",
  unknown: (name: string, known: string[]) =>
    `There is no parameter “${name}”. The parameters are ${format.list(known)}.`,
  notAmong: (name: string, value: string, allowed: readonly string[]) =>
    `“${name}” must be one of ${format.list(allowed)}, not “${value}”.`,
  badLength: (value: string, most: number) => `“length” must be a number from 1 to ${most}, not “${value}”.`,
  badLives: (value: string, most: number) =>
    `“lives” must be a number from 1 to ${most}, or unlimited, not “${value}”.`,
  badWords: (value: string) => `“words” must be words separated by commas, not “${value}”.`,
  badAccent: (value: string) => `“accent” must be a colour such as 0e6a60 or teal, not “${value}”.`,
  badLang: (value: string) =>
    `“lang” is at fault: “${value}” is not a language tag, such as en or pt-BR, for which there is a keyboard.`,
  withChallenge: (name: string) => `“challenge” brings its own settings, so “${name}” cannot go with it.`,
  listAndWords: "Give “list” or “words”, not both.",
  langAlone: "“lang” goes only with “words”.",
  noList: (value: string, builtIn: string[]) =>
    `There is no list “${value}”; it may have been deleted. The built-in lists are ${format.list(builtIn)}.`,
  noLength: (length: number, lengths: number[]) =>
    `The list has no words of “length” ${length}. It has ${format.list(lengths)}.`,
  noWords: (word: string, reason: string) => `None of the “words” can be played. “${word}”: ${reason}.`,
  leftOut: (word: string, reason: string) => `Left out of “words”: “${word}” (${reason}).`,
  leftOutMore: (word: string, reason: string, more: number) =>
    `Left out of “words”: “${word}” (${reason}), and ${format.number(more)} more.`,
};
