/** What the host says during play. In a mystery game, nothing here may depend on the mode or the count. */

import * as commonText from "#messages/common";
import * as t from "#messages/play";
import type { Guess } from "../../../engine/rules/types.ts";
import type { Game } from "../../../protocol/schemas/game-schemas.ts";
import { capitals, keyOf } from "../../lib/text.ts";

/** With this many words or fewer, the host starts to worry. */
const FEW = 5;
/** More letters than this are a starting board, and not a gift. */
const MOST_GIVEN = 3;

/** A letter that a child would look for among the keys, and that its plain one plays. */
const KEYLESS: Record<string, string> = { de: "Ä", es: "Á", fr: "É", it: "À", pt: "Ã", ru: "Ё", ja: "が" };

const blanksIn = (pattern: string): number => pattern.split("_").length - 1;

/** Whether the host is known to be one that swaps words. */
export const isOpenCheat = ({ mystery, mode }: Game): boolean => !mystery && mode !== "normal";

/** The count of possible words, where the player may see it. Its fall would give a secret mode away. */
export const countOf = ({ mystery, possible }: Game): number | undefined => (mystery ? undefined : possible);

/** Par, where it is a mark to aim at. It is 0 only for someone who knows a list of very few words by heart. */
export const parOf = ({ par }: Game): Game["par"] => (par?.atMost ? par : undefined);

function accentTip(lang: string): string | undefined {
  const accented = KEYLESS[lang.split("-")[0]];
  return accented && t.accents({ key: accented.normalize("NFD")[0], accented });
}

export function openingRemark(game: Game): string {
  if (game.branch) return t.branched;
  if (game.turns) return t.resumed;
  const given = game.wrong.length || game.guessed.length > MOST_GIVEN ? [] : game.guessed;
  const gift = given.length
    ? t.given({ letters: given.map((letter) => capitals(letter, game.lang)) })
    : accentTip(game.lang);
  if (isOpenCheat(game) && game.possible !== 1) {
    return (game.mode === "helpful" ? t.helps : t.cheats)({ next: gift ?? t.pickLetter });
  }
  return (game.pattern.includes(" ") ? t.phrase : t.word)({ next: gift ?? t.pickLetter });
}

export function remarkOnRepeat({ letter, word }: Guess, game: Game): string {
  if (!letter) return t.repeated({ guess: commonText.quoted({ word: word ?? "" }) });
  const key = keyOf(letter, game);
  return t.repeated({
    guess: commonText.letter({ letter: capitals(game.guessed.includes(key) ? key : letter, game.lang) }),
  });
}

function remarkOnCount(game: Game, before: Game, isHit: boolean): string | undefined {
  const [left, had] = [countOf(game), countOf(before)];
  if (!left || !had || left === had) return undefined;
  if (left === 1) return isOpenCheat(game) ? t.cornered : t.oneLeft;
  const fallen = isHit ? t.downTo : t.ruledOut;
  const lines = left <= FEW ? t.fewLeft : fallen;
  return lines[(game.turns - 1) % lines.length]({ count: lines === t.ruledOut ? had - left : left });
}

/** Read from the two boards, so that it is true of the screen whichever tab or retry made the guess. */
export function remarkOnTurn(game: Game, before: Game): string {
  if (game.status === "won") return t.won;
  const letter = game.guessed.slice(before.guessed.length).at(-1);
  const isHit = !!letter && !game.wrong.includes(letter);
  const named = letter
    ? commonText.letter({ letter: capitals(letter, game.lang) })
    : commonText.quoted({ word: game.wrongWords.at(-1) ?? "" });
  // Where several guesses came at once, the numbers are not this one's alone.
  const isAlone = game.turns === before.turns + 1;
  const places = isAlone ? blanksIn(before.pattern) - blanksIn(game.pattern) : 1;
  const fact = isHit
    ? t.hit({ guess: named, places })
    : letter
      ? t.miss({ letter: capitals(letter, game.lang) })
      : t.wrongWord({ guess: named });
  if (game.status === "lost") return `${fact} ${t.lost}`;
  if (!isAlone) return fact;
  const asides = isHit ? t.afterHit : t.afterMiss;
  const warning = game.livesLeft === 1 && !isHit && t.careful;
  const aside = remarkOnCount(game, before, isHit) ?? (!warning && asides[(game.turns - 1) % asides.length]);
  return [fact, aside, warning].filter(Boolean).join(" ");
}

export const livesText = ({ livesLeft }: Game): string =>
  livesLeft === null ? t.unlimited : t.lives({ count: livesLeft });
