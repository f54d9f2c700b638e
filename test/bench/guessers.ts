/** Imperfect players. Each takes a state and a source of random numbers, and gives a letter. */
import { draw } from "../../engine/random.ts";
import { statusOf } from "../../engine/rules/record.ts";
import { view } from "../../engine/rules/view.ts";
import { letterCounts } from "../../engine/search/strategy.ts";
import { guessLetter, stateOn } from "../support/engine.ts";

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
export function topThree(state, pick) {
  const best = openLetters(state).slice(0, 3);
  return best[pick(best.length)].letter;
}

/** As a person might: thinks of one word that fits, and tries one of its letters. Never tuned against. */
export function thinksOfAWord({ game, position }, pick) {
  const { guessed } = view(game);
  const word = position.lexicon.spelling(position.words[pick(position.words.length)]);
  const open = [...new Set(word)].filter((letter) => !guessed.includes(letter));
  return open[pick(open.length)];
}

/** Plays one game with no limit on lives, and returns its last state. `onTurn` sees each position and guess. */
export function playOut(listWords, mode, guesser, seed, onTurn = () => {}) {
  let state = stateOn(listWords, { mode, lives: null, seed });
  let draws = 0;
  const pick = (bound) => draw(`guesser ${seed}`, String(draws++), bound);
  while (statusOf(state.game) === "playing") {
    const letter = guesser(state, pick);
    onTurn(state, letter);
    state = guessLetter(state, letter);
  }
  return state;
}
