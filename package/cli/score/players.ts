/** The two sides of a scored game, as we play them. */
import { draw } from "../../../engine/random.ts";
import { quote } from "../../../engine/result.ts";
import { type Board, guessedLetters, shownLetters } from "../../../engine/rules/board.ts";
import { Game } from "../../../engine/rules/game.ts";
import { bestLetter } from "../../../engine/rules/hints.ts";
import { analyseOn, analyseOpening, type ListWords } from "../../../engine/rules/list-words.ts";
import { wordsFitting } from "../../../engine/rules/possible-words.ts";
import { planGame } from "../../../engine/rules/settings.ts";
import type { Settings } from "../../../engine/rules/types.ts";
import type { Strategy } from "../../../engine/search/strategy.ts";
import type { Position } from "../../../engine/words/lexicon.ts";
import { BLANK, lengthOf, tidy } from "../../../engine/words/spelling.ts";
import type { ListSummary } from "../../../engine/words/word-list.ts";
import { orThrow } from "../../refusals.ts";
import { Fault } from "../failure.ts";
import { KEEP_OUTPUT_CLEAN } from "../program.ts";

/** A board, with the misses that it has taken. */
export interface Standing extends Board {
  misses: number;
}

/** One game's guesser: it gives a letter or a word. */
export type Guesser = (board: Board) => string | Promise<string>;
/** One game's host. */
export type Host = (guess: string) => Standing | Promise<Standing>;

export function positionOn({ lexicon }: ListWords, board: Board): Position {
  return { lexicon, words: wordsFitting(lexicon, board) };
}

/** Plays until the board is full, and gives the misses. */
export async function playOut(opening: Board, guesser: Guesser, host: Host): Promise<number> {
  let standing = { ...opening, misses: 0 };
  while (standing.pattern.includes(BLANK)) standing = await host(await guesser(standing));
  return standing.misses;
}

export function gameWithoutLifeLimit(list: ListSummary, words: ListWords, settings: Settings): Game {
  const plan = orThrow(planGame({ ...settings, length: words.lexicon.length, lives: null }, list, ""));
  return orThrow(Game.open(plan, words));
}

/** One of our hosts. Only a program's guess can be refused. */
export function ourHost(game: Game): Host {
  return (guess) => {
    const answer = game.guess(lengthOf(tidy(guess)) === 1 ? { letter: guess } : { word: guess });
    if (!answer.ok && answer.code === "too_many_words_guessed")
      throw new Fault(`guessed ${answer.values?.limit} wrong words.`);
    if (!answer.ok) {
      const board = game.view().pattern;
      throw new Fault(
        `printed ${quote(guess)}, which is neither a letter nor a word that fits ${board}. ${KEEP_OUTPUT_CLEAN}`,
      );
    }
    if (answer.value.repeated) throw new Fault(`guessed ${quote(guess)} twice.`);
    return answer.value;
  };
}

/** Makes guessers that play as a game's hints would. They share their searches, since many games go alike. */
export function hintsOn(words: ListWords): (opening: Board) => Guesser {
  const searched = new Map<string, Strategy>();
  return (opening) => {
    let { book } = analyseOpening(words, positionOn(words, opening), opening);
    let path = "";
    return (board) => {
      const position = positionOn(words, board);
      path += `${board.pattern}\n`;
      book = searched.get(path) ?? analyseOn(words, position, book).book;
      searched.set(path, book);
      return bestLetter(position, board, book);
    };
  };
}

/** Thinks of any word that still fits, and tries one of its letters. */
export function casualGuesser(words: ListWords, seed: number): Guesser {
  const { lexicon } = words;
  return (board) => {
    const guessed = guessedLetters(board, lexicon.alphabet);
    const pick = <Item>(purpose: string, items: ArrayLike<Item>): Item =>
      items[draw(String(seed), `${purpose} ${guessed.length}`, items.length)];
    const word = lexicon.spelling(pick("word", positionOn(words, board).words));
    return pick(
      "letter",
      shownLetters(word, lexicon.alphabet).filter((letter) => !guessed.includes(letter)),
    );
  };
}
