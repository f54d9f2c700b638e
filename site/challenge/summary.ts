import type { Challenge } from "../../protocol/schemas/challenge-schemas.ts";
import type { Player } from "../../protocol/schemas/player-schemas.ts";
import { button, type Child, div, h, p, sheet, span } from "../lib/dom.ts";
import * as t from "../messages/index.ts";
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
    span("aside", t.lesson.result(status === "won", misses, hints)),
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
    { class: "summary", tabindex: -1, "aria-label": t.lesson.summary },
    h("h2", {}, t.lesson.found(found, games.length)),
    sheet(t.lesson.words(games.length), h("ol", { class: "played" }, ...lines)),
    missed > 0 && p("aside", t.lesson.practiceIsFree),
    challenge.standings && standingsSheet(challenge, player.key),
    div(
      "ways-on",
      !done && button(t.lesson.next, goOn, "primary"),
      missed > 0 && button(t.lesson.practise(missed), practise, done ? "primary" : ""),
      done && onward,
    ),
  );
}
