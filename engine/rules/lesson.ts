/** Which of a lesson's entries a game is played on. */
import { draw } from "../random.ts";
import type { Alphabet } from "../words/alphabet.ts";
import type { Entry } from "../words/entries.ts";
import { lengthOf } from "../words/spelling.ts";
import { readBoard, whyMisfit } from "./board.ts";
import { allowsLength, shrinkingHistory } from "./settings.ts";
import type { ClueRule, Settings } from "./types.ts";

/** The entries that these settings let come up. */
export function playableEntries(entries: Entry[], settings: Settings, alphabet: Alphabet): Entry[] {
  const start = settings.start && readBoard(settings.start, alphabet);
  const fits = (word: string): boolean => !start?.ok || !whyMisfit(word, start.value, alphabet);
  return entries.filter(({ word }) => allowsLength(settings, lengthOf(word)) && fits(word));
}

/** Answers as the entries now spell them, where an edit has changed only their case. */
export function respelled(entries: Entry[], answers: readonly string[]): string[] {
  const answered = new Set(answers);
  const words = new Set(entries.map(({ word }) => word));
  // A lesson may have both Polish and polish, and a game on one is then none on the other.
  const unanswered = new Map(
    [...words].filter((word) => !answered.has(word)).map((word) => [word.toLowerCase(), word]),
  );
  return answers.map((answer) =>
    words.has(answer) ? answer : (unanswered.get(answer.toLowerCase()) ?? answer),
  );
}

export function entriesLeft(entries: Entry[], answers: Iterable<string>): Entry[] {
  const answered = new Set(answers);
  return entries.filter(({ word }) => !answered.has(word));
}

/** `entriesLeft` for a lesson with no end, which begins again whenever every entry has come up. */
export function entriesLeftThisTime(entries: Entry[], answers: readonly string[]): Entry[] {
  return answers.reduce((left, answer) => {
    const rest = left.filter(({ word }) => word !== answer);
    return rest.length > 0 ? rest : entries;
  }, entries);
}

/**
 * Draws a game's first target, avoiding the recent answers, and gives it followed by the others that could share its
 * board. Of entries that play alike, such as sí and si, a game holds one: the other waits for a game of its own.
 */
export function dealEntries(
  entries: Entry[],
  seed: string,
  recent: readonly string[],
  alphabet: Alphabet,
  clues: ClueRule,
): Entry[] {
  const pools = [...shrinkingHistory(recent)].map((avoided) => entriesLeft(entries, avoided));
  const fresh = pools.find((pool) => pool.length > 0) ?? entries;
  const target = fresh[draw(seed, "entry", fresh.length)];
  const byFold = new Map<string, Entry>();
  for (const entry of [target, ...entries]) {
    if (clues === "shown" && entry.clue !== target.clue) continue;
    const fold = alphabet.fold(entry.word);
    if (lengthOf(fold) === lengthOf(target.word) && !byFold.has(fold)) byFold.set(fold, entry);
  }
  return [...byFold.values()];
}
