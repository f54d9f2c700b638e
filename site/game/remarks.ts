/** What the host says during play. Nothing here may depend on the mode. */

import type { Guess } from "../../engine/rules/types.ts";
import type { Game, GuessResult } from "../../protocol/responses.ts";
import { capitals, keyOf, plural } from "../lib/text.ts";

const AFTER_HIT = ["", "Well spotted.", "Lucky you.", "Go on, then.", "Hm."];
const AFTER_MISS = ["", "What a pity.", "So sorry.", "A fine guess, though.", "Bad luck."];

export const noSuchLetter = (letter: string): string =>
  `“${letter}” is not a letter of this game. Pick a key.`;

const blanksIn = (pattern: string): number => pattern.split("_").length - 1;

export function openingRemark(game: Game): string {
  if (game.turns) return "Now, where were we?";
  const what = game.pattern.includes(" ") ? "phrase" : "word";
  return `I have a ${what} in mind. Pick a letter.`;
}

function nameOf({ letter, word }: Guess, result: GuessResult): string {
  if (!letter) return `“${word}”`;
  const key = keyOf(letter, result);
  return capitals(result.guessed.includes(key) ? key : letter, result.lang);
}

export function remarkOn(guess: Guess, result: GuessResult, before: Game): string {
  const named = nameOf(guess, result);
  if (result.repeated) return `You already tried ${named}. That one is free.`;
  if (result.status === "won") return "That’s it. You have me.";
  const found = blanksIn(before.pattern) - blanksIn(result.pattern);
  const fact = result.hit
    ? `Yes, ${named}${found > 1 ? ` in ${found} places` : ""}.`
    : `${guess.letter ? "No" : "It is not"} ${named}.`;
  if (result.status === "lost") return `${fact} And that was your last life.`;
  if (result.livesLeft === 1 && !result.hit) return `${fact} Careful, now.`;
  const asides = result.hit ? AFTER_HIT : AFTER_MISS;
  return `${fact} ${asides[(result.turns - 1) % asides.length]}`.trim();
}

export const livesText = ({ livesLeft }: Game): string =>
  livesLeft === null ? "Unlimited lives" : `${plural(livesLeft, "life", "lives")} left`;
