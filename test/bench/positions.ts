import { view } from "../../engine/rules/view.ts";
import { builtInListWords } from "../support/engine.ts";
import { playOut, thinksOfAWord, topThree } from "./guessers.ts";

const MODES = ["ruthless", "hurtful", "normal", "evil"];

/** Each distinct position and guess that comes up in simulated games, with two guessers against four hosts. */
export function positionsOfGames(list, lengths, gamesPerLength) {
  const found = new Map();
  for (const length of lengths) {
    const listWords = builtInListWords(list, length);
    for (let seed = 0; seed < gamesPerLength; seed++) {
      const guesser = seed % 8 < 4 ? topThree : thinksOfAWord;
      playOut(listWords, MODES[seed % 4], guesser, seed, (state, letter) => {
        const { words } = state.position;
        const { pattern } = view(state.game);
        const code = listWords.lexicon.alphabet.codeOfCharacter(letter);
        if (words.length > 1)
          found.set(`${length} ${letter} ${words}`, {
            listWords,
            state,
            letter,
            code,
            pattern,
            size: words.length,
          });
      });
    }
  }
  return [...found.values()];
}
