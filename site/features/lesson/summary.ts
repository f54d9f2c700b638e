import * as t from "#messages/lesson";
import type { Challenge } from "../../../protocol/schemas/challenge-schemas.ts";
import type { Player } from "../../../protocol/schemas/player-schemas.ts";
import { button, type Child, div, h, p, sheet, span } from "../../lib/dom.ts";
import { missedWords, type Played } from "./missed-words.ts";
import { standingsSheet } from "./scores.ts";

interface SummaryActions {
  goOn(): void;
  practise(): void;
  /** The way out, once no word is left. */
  onward: Child;
}

function wordLine({ answer, clue, status, misses, hints }: Played, lang: string): HTMLElement {
  return h(
    "li",
    { class: status },
    h("i", { "aria-hidden": "true" }, status === "won" ? "✓" : "✗"),
    h("b", { lang, dir: "auto" }, answer),
    " ",
    span("aside", t.result({ isWon: status === "won", missCount: misses, hints })),
    clue && h("p", { lang, dir: "auto" }, clue),
  );
}

/** A player's words with their clues, and the standings where they may be seen. */
export function createSummary(
  challenge: Challenge,
  player: Player,
  { goOn, practise, onward }: SummaryActions,
): HTMLElement {
  const { games, done } = player;
  const found = games.filter(({ status }) => status === "won").length;
  const missed = challenge.single ? 0 : missedWords(player).length;
  const lines = games.map((game) => wordLine(game, challenge.lang));
  return h(
    "section",
    { class: "summary", tabindex: -1, "aria-label": t.summary },
    h("h2", {}, (found < games.length ? t.found : t.foundAll)({ found, played: games.length })),
    sheet(t.words({ count: games.length }), h("ol", { class: "played" }, ...lines)),
    missed > 0 && p("aside", t.practiceIsFree),
    challenge.standings && standingsSheet(challenge, player.key),
    div(
      "ways-on",
      !done && button(t.next, goOn, "primary"),
      missed > 0 && button(t.practise({ count: missed }), practise, done ? "primary" : ""),
      done && onward,
    ),
  );
}
