/** Names the entries that a lesson's game is played on, so that the game stores no copy of their words or clues. */
import { alphabetWith } from "../words/alphabet.ts";
import type { Entry } from "../words/entries.ts";
import { Lexicon } from "../words/lexicon.ts";
import { lengthOf } from "../words/spelling.ts";
import type { ListWords } from "./list-words.ts";
import { type GameRecord, latest } from "./record.ts";

/** Places in a lesson's entries. */
export interface Hand {
  /** The first target's, which leads the game's lexicon. */
  first: number;
  /** A bit for each of the others, in hex. They follow in the lesson's order. */
  others: string;
}

export function handOf([first, ...others]: Entry[], lesson: Entry[]): Hand {
  const dealt = new Set(others.map(({ word }) => word));
  const bits = lesson.reduce((sum, { word }, at) => (dealt.has(word) ? sum | (1n << BigInt(at)) : sum), 0n);
  return { first: lesson.findIndex(({ word }) => word === first.word), others: bits.toString(16) };
}

export function entriesIn({ first, others }: Hand, lesson: Entry[]): Entry[] {
  const bits = [...BigInt(`0x${others}`).toString(2)].reverse();
  return [lesson[first], ...lesson.filter((_, at) => bits[at] === "1")];
}

/** The entries must be of one length, with no two that play alike. */
export function wordsOfEntries(entries: Entry[], letters: string): ListWords {
  const text = entries.map(({ word }) => `${word}\n`).join("");
  return { lexicon: new Lexicon(text, lengthOf(entries[0].word), alphabetWith(letters)) };
}

/** A game without the clues that are not on show. `view` reads it as before. */
export function withoutClues(game: GameRecord): GameRecord {
  return game.clues ? { ...game, clues: {} } : game;
}

/** Undoes `withoutClues`, from the entries of the game's hand. A clue on show is that of every possible word. */
export function withClues(game: GameRecord, entries: Entry[]): GameRecord {
  if (!game.clues) return game;
  const clues = Object.fromEntries(entries.flatMap(({ clue }, at) => (clue ? [[at, clue]] : [])));
  return game.clue === undefined
    ? { ...game, clues }
    : { ...game, clues, clue: clues[latest(game).target.word] ?? "" };
}
