/** What the host says during play. Nothing here may depend on the mode. */

import type { Guess } from "../../engine/rules/types.ts";
import type { Game, GuessResult } from "../../protocol/schemas/game-schemas.ts";
import { capitals, keyOf } from "../lib/text.ts";
import * as t from "../messages/index.ts";

const blanksIn = (pattern: string): number => pattern.split("_").length - 1;

export function openingRemark(game: Game): string {
  if (game.turns) return t.play.resumed;
  return game.pattern.includes(" ") ? t.play.phrase : t.play.word;
}

function nameOf({ letter, word }: Guess, result: GuessResult): string {
  if (!letter) return t.common.quoted(word ?? "");
  const key = keyOf(letter, result);
  return capitals(result.guessed.includes(key) ? key : letter, result.lang);
}

export function remarkOn(guess: Guess, result: GuessResult, before: Game): string {
  const named = nameOf(guess, result);
  if (result.repeated) return t.play.repeated(named);
  if (result.status === "won") return t.play.won;
  const found = blanksIn(before.pattern) - blanksIn(result.pattern);
  const fact = result.hit ? t.play.hit(named, found) : (guess.letter ? t.play.miss : t.play.wrongWord)(named);
  if (result.status === "lost") return `${fact} ${t.play.lost}`;
  if (result.livesLeft === 1 && !result.hit) return `${fact} ${t.play.careful}`;
  const asides = result.hit ? t.play.afterHit : t.play.afterMiss;
  return `${fact} ${asides[(result.turns - 1) % asides.length]}`.trim();
}

export const livesText = ({ livesLeft }: Game): string =>
  livesLeft === null ? t.play.unlimited : t.play.lives(livesLeft);
