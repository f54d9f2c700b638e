/**
 * Models of players, not measurements of people. Each sees only a game's view, knows the words of another list than
 * the one in play, and gives a letter. `pick(n)` is a random integer below n.
 */
import { builtInWords } from "../support/engine.ts";

const VOWELS = [..."eaoiu"];
const CONSONANTS = [..."trsnlcdmphgbfywkvxzjq"];

/** Finds the words of a list that fit a board. */
function vocabulary(list) {
  const byLength = [];
  return ({ pattern, length, guessed, wrong }) => {
    byLength[length] ??= builtInWords(list, length);
    const fits = new RegExp(pattern.replaceAll("_", `[^${tried({ pattern, guessed, wrong }).join("")}]`));
    return byLength[length].filter((word) => fits.test(word));
  };
}

const tried = ({ pattern, guessed, wrong }) => [...pattern, ...guessed, ...wrong];
const untried = (letters, view) => [...new Set(letters)].filter((letter) => !tried(view).includes(letter));

/** Vowels until two show, then consonants, at random among the `spread` commonest that are left. */
function byHabit(view, pick, spread) {
  const hasVowels = [...view.pattern].filter((cell) => VOWELS.includes(cell)).length >= 2;
  const vowels = untried(VOWELS, view);
  const consonants = untried(CONSONANTS, view);
  const letters = (hasVowels && consonants.length > 0) || vowels.length === 0 ? consonants : vowels;
  return letters[pick(Math.min(spread, letters.length))];
}

/** Plays by habit. Once half the board shows, it thinks of a word that fits on some turns, and tries a letter of it. */
function person({ list, spread, percentOfTurns }) {
  const wordsFitting = vocabulary(list);
  return (view, pick) => {
    const isHalfShown = 2 * view.pattern.replaceAll("_", "").length >= view.length;
    const words = isHalfShown && pick(100) < percentOfTurns ? wordsFitting(view) : [];
    if (words.length === 0) return byHabit(view, pick, spread);
    const letters = untried(words[pick(words.length)], view);
    return letters[pick(letters.length)];
  };
}

/** From the first turn, plays the letter that most of the words that fit contain. */
function counter(list) {
  const wordsFitting = vocabulary(list);
  return (view, pick) => {
    const words = wordsFitting(view);
    if (words.length === 0) return byHabit(view, pick, 1);
    const letters = untried([...VOWELS, ...CONSONANTS], view);
    const counts = letters.map((letter) => words.filter((word) => word.includes(letter)).length);
    return letters[counts.indexOf(Math.max(...counts))];
  };
}

export const MODELS = {
  weak: person({ list: "easy", spread: 5, percentOfTurns: 60 }),
  casual: person({ list: "everyday", spread: 3, percentOfTurns: 80 }),
  strong: counter("everyday"),
};
