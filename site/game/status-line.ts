import * as t from "#messages/play";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import { isOpenCheat, livesText } from "../features/play/remarks.ts";
import { type Child, h, p, span, spoken, wordElement } from "../lib/dom.ts";
import { hostOf } from "../lib/modes.ts";
import { parOf } from "../lib/par.ts";
import { createTally } from "./tally.ts";

/** Past this, the count alone is easier to read. */
const MOST_PIPS = 16;

export interface StatusLine {
  element: HTMLElement;
  show(game: Game): void;
}

/** The lives, par, the host and the count. Par and the host are buttons, which have the host `explain` them. */
export function createStatusLine(first: Game, explain: (meaning: string) => void): StatusLine {
  const term = (kind: string, label: string, meaning: string): HTMLElement =>
    h("button", { type: "button", class: `term ${kind}`, onclick: () => explain(meaning) }, label);
  const [lives, par] = [first.lives, parOf(first)];
  const host = hostOf(first.mode);
  const pips = Array.from({ length: lives && lives <= MOST_PIPS ? lives : 0 }, () => h("i"));
  const livesLeft = h("b", { class: "lives" });
  const tally = createTally(first);

  return {
    element: p(
      "meter",
      pips.length > 0 && span("pips", ...pips),
      livesLeft,
      par && term("par", t.par({ par }), t.parMeaning({ par })),
      isOpenCheat(first) && term("host-name", host.title, t.hostMeaning(host)),
      tally?.element,
    ),
    show(game) {
      for (const [index, pip] of pips.entries())
        pip.classList.toggle("spent", index >= (game.livesLeft ?? 0));
      livesLeft.textContent = livesText(game);
      tally?.show(game);
    },
  };
}

/** The wrong letters and words, struck out. */
export function wrongGuesses(game: Game): Child[] {
  const guesses = [...game.wrong, ...game.wrongWords];
  return [
    guesses.length > 0 && spoken(t.wrongGuesses),
    ...guesses.map((guess) => wordElement("s", guess, game)),
  ];
}
