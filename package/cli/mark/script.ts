/** What one run of a program is sent. */

export interface Game {
  length: number;
  /** Played until the board is full. If they run out first, letters of a possible word follow. */
  guesses: string[];
}

/** Some words, and then games on them. The protocol has no way to forget a word, so a run uses a length once. */
export interface Round {
  words: string[];
  games: Game[];
  /** So many words that a right program may run out of time, which is then no fault. */
  isHuge?: boolean;
}

export type Script = Round[];

export const wordLines = (words: string[]): string[] => words.map((word) => `word ${word}`);
export const newLine = (length: number): string => `new ${"_".repeat(length)}`;
export const guessLine = (letter: string): string => `guess ${letter}`;

export function linesOf(script: Script): string[] {
  return script.flatMap(({ words, games }) => [
    ...wordLines(words),
    ...games.flatMap(({ length, guesses }) => [newLine(length), ...guesses.map(guessLine)]),
  ]);
}
