import type { Game } from "../../protocol/schemas/game-schemas.ts";
import { type Child, h, span, spoken } from "../lib/dom.ts";
import { wordElement } from "../lib/text.ts";
import * as t from "../messages/index.ts";
import { livesText } from "./remarks.ts";

/** Past this, the count alone is easier to read. */
const MOST_PIPS = 16;

/** The lives, par, and the count of possible words where the game shows it. */
export function statusLine(game: Game): Child[] {
  const { lives, livesLeft, par, possible } = game;
  const pips = Array.from({ length: lives && lives <= MOST_PIPS ? lives : 0 }, (_, index) =>
    h("i", { class: index >= (livesLeft ?? 0) && "spent" }),
  );

  return [
    pips.length > 0 && span("pips", ...pips),
    h("b", { class: "lives" }, livesText(game)),
    par && h("span", { class: "par", title: t.play.parMeaning }, t.play.par(par)),
    possible !== undefined && game.status === "playing" && span("possible", t.play.possible(possible)),
  ];
}

/** The wrong letters and words, struck out. */
export function wrongGuesses(game: Game): Child[] {
  const guesses = [...game.wrong, ...game.wrongWords];
  return [
    guesses.length > 0 && spoken(t.play.wrongGuesses),
    ...guesses.map((guess) => wordElement("s", guess, game)),
  ];
}
