/** Imperfect players. Each takes a table and a source of random numbers, and gives a letter. */
import { draw } from "../../engine/random.ts";
import { statusOf } from "../../engine/rules/record.ts";
import { view } from "../../engine/rules/view.ts";
import { letterCounts } from "../../engine/search/strategy.ts";
import { guessLetter, tableOn } from "../support/engine.ts";

/** The unguessed letters that some possible word holds, with their counts, commonest first. */
function openLetters({ game, position }) {
  const { alphabet, guessed } = view(game);
  const counts = letterCounts(position);
  return alphabet
    .map((letter, code) => ({ letter, count: counts[code] }))
    .filter(({ letter, count }) => count > 0 && !guessed.includes(letter))
    .sort((a, b) => b.count - a.count);
}

/** At random among the three most common letters. `ruthless`'s tie-break was tuned against this one. */
export function topThree(table, pick) {
  const best = openLetters(table).slice(0, 3);
  return best[pick(best.length)].letter;
}

/** As a person might: thinks of one word that fits, and tries one of its letters. Never tuned against. */
export function thinksOfAWord({ game, position }, pick) {
  const { guessed } = view(game);
  const word = position.lexicon.spelling(position.words[pick(position.words.length)]);
  const open = [...new Set(word)].filter((letter) => !guessed.includes(letter));
  return open[pick(open.length)];
}

/** Plays one game with no limit on lives, and returns its last table. `onTurn` sees each position and guess. */
export function playOut(shelf, mode, guesser, seed, onTurn = () => {}) {
  let table = tableOn(shelf, { mode, lives: null, seed });
  let draws = 0;
  const pick = (bound) => draw(`guesser ${seed}`, String(draws++), bound);
  while (statusOf(table.game) === "playing") {
    const letter = guesser(table, pick);
    onTurn(table, letter);
    table = guessLetter(table, letter);
  }
  return table;
}
