/** What the host says during play. In a mystery game, nothing here may depend on the mode or the count. */

import * as t from "#messages/play";
import type { GameView, Guess } from "../../../engine/rules/types.ts";
import { announce } from "../../lib/announcements.ts";
import { hostOf } from "../../lib/modes.ts";
import { parMeaning, parOf } from "../../lib/par.ts";
import { baseLanguage, capitals, keyOf, nameSentGuess, spellOut } from "../../lib/text.ts";

/** With this many words or fewer, the host starts to worry. */
const FEW = 5;
/** More letters than this are a starting board, and not a gift. */
const MOST_GIVEN = 3;

/** A letter that a child would look for among the keys, and that its plain one plays. */
const KEYLESS: Record<string, string> = { de: "Ä", es: "Á", fr: "É", it: "À", pt: "Ã", ru: "Ё", ja: "が" };

const blanksIn = (pattern: string): number => pattern.split("_").length - 1;

/** Whether the host is known to be one that switches words. */
export const isOpenCheat = ({ mystery, mode }: GameView): boolean => !mystery && mode !== "normal";

/** The count of possible words, where the player may see it. Its fall would give a secret mode away. */
export const countOf = ({ mystery, possible }: GameView): number | undefined =>
  mystery ? undefined : possible;

function accentTip({ lang, alphabet, accents }: GameView): string | undefined {
  if (accents) return t.accentsCount;
  const accented = KEYLESS[baseLanguage(lang)];
  if (!accented || alphabet.includes(accented.toLowerCase())) return undefined;
  return t.accents({ key: accented.normalize("NFD")[0], accented });
}

/** A first game says only that the host cheats. Later ones show par and the host's name, and so explain them. */
export function openingRemark(game: GameView, isFirstGame = true): string {
  if (game.branch) return t.branched;
  if (game.turns) return t.resumed;
  const given = game.wrong.length || game.guessed.length > MOST_GIVEN ? [] : game.guessed;
  const gift = given.length
    ? t.given({ letters: given.map((letter) => capitals(letter, game.lang)) })
    : accentTip(game);
  const [par, isCheat] = [parOf(game), isOpenCheat(game) && game.possible !== 1];
  if (par && !isFirstGame) {
    const host = hostOf(game.mode).inSentence;
    return [isCheat && t.cheatsAgain({ host }), parMeaning(par), gift].filter(Boolean).join(" ");
  }
  if (isCheat) {
    return (game.mode === "helpful" ? t.helps : t.cheats)({ next: gift ?? t.pickLetter });
  }
  return (game.pattern.includes(" ") ? t.phrase : t.word)({ next: gift ?? t.pickLetter });
}

export function remarkOnRepeat({ letter, word }: Guess, game: GameView): string {
  const key = letter && keyOf(letter, game);
  const played = key && game.guessed.includes(key) ? key : letter;
  return t.repeated({ guess: nameSentGuess({ letter: played, word }, game.lang) });
}

function remarkOnCount(game: GameView, before: GameView, isHit: boolean): string | undefined {
  const [left, had] = [countOf(game), countOf(before)];
  // A clue that came with the guess took words of its own.
  if (!left || !had || left === had || game.clueOnRequest !== before.clueOnRequest) return undefined;
  if (left === 1) return isOpenCheat(game) ? t.cornered : t.oneLeft;
  const fallen = isHit ? t.downTo : t.ruledOut;
  const lines = left <= FEW ? t.fewLeft : fallen;
  return lines[(game.turns - 1) % lines.length]({ count: lines === t.ruledOut ? had - left : left });
}

/** Read from the two boards, so that it is true of the screen whichever tab or retry made the guess. */
export function remarkOnTurn(game: GameView, before: GameView): string {
  if (game.status === "won") return t.won;
  const letter = game.guessed.slice(before.guessed.length).at(-1);
  const isHit = !!letter && !game.wrong.includes(letter);
  const named = nameSentGuess({ letter, word: game.wrongWords.at(-1) }, game.lang);
  // Where several guesses came at once, the numbers are not this one's alone.
  const isAlone = game.turns === before.turns + 1;
  const places = isAlone ? blanksIn(before.pattern) - blanksIn(game.pattern) : 1;
  const fact = isHit
    ? t.hit({ guess: named, places })
    : letter
      ? t.miss({ letter: capitals(letter, game.lang) })
      : t.wrongWord({ guess: named });
  if (!isAlone) return fact;
  if (game.status === "lost") return game.livesLeft === 0 ? `${fact} ${t.lost}` : fact;
  const asides = isHit ? t.afterHit : t.afterMiss;
  const warning = game.livesLeft === 1 && !isHit && t.careful;
  const aside = remarkOnCount(game, before, isHit) ?? (!warning && asides[(game.turns - 1) % asides.length]);
  return [fact, aside, warning].filter(Boolean).join(" ");
}

export const livesText = ({ livesLeft }: GameView): string =>
  livesLeft === null ? t.unlimited : t.lives({ count: livesLeft });

/** An object, so that the same words said twice are seen to be said again. */
export interface Remark {
  text: string;
}

/** Announces what the host says, with the board and the lives of any game, and gives it for the screen. */
export function say(text: string, game?: GameView): Remark {
  announce(
    game
      ? t.spoken({ remark: text, board: spellOut(game.pattern, game.lang), lives: livesText(game) })
      : text,
  );
  return { text };
}

/** Whether a cheating host has been driven down to one word, and may be seen to be. */
export const isCornered = (game: GameView): boolean =>
  isOpenCheat(game) && countOf(game) === 1 && game.turns > 0 && game.status !== "won";
