import type { Game } from "../../protocol/responses.ts";
import { type Child, h, spoken } from "../lib/dom.ts";
import { capitals, formatPar, plural, writing } from "../lib/text.ts";
import { livesText } from "./remarks.ts";

/** Past this, the count alone is easier to read. */
const MOST_PIPS = 16;

/** The lives, par, and the count of possible words where the game shows it. */
export function meter(game: Game): Child[] {
  const { lives, livesLeft, par, possible } = game;
  const pips = Array.from({ length: lives && lives <= MOST_PIPS ? lives : 0 }, (_, index) =>
    h("i", { class: index >= (livesLeft ?? 0) && "spent" }),
  );
  const parMeaning = "Par: the misses that even a perfect player cannot always avoid";
  return [
    pips.length > 0 && h("span", { class: "pips" }, ...pips),
    h("b", { class: "lives" }, livesText(game)),
    par && h("span", { class: "par", title: parMeaning }, `Par ${formatPar(par)}`),
    possible !== undefined &&
      game.status === "playing" &&
      h("span", { class: "possible" }, plural(possible, "possible word")),
  ];
}

/** The wrong letters and words, struck out. */
export function wrongGuesses(game: Game): Child[] {
  const guesses = [...game.wrong, ...game.wrongWords];
  return [
    guesses.length > 0 && spoken("Wrong guesses:"),
    ...guesses.map((guess) => h("s", writing(game), capitals(guess, game.lang))),
  ];
}
