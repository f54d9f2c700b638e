/** What follows the confession on the site's own pages. It is loaded only when a game ends. */

import type { Review } from "../../engine/rules/types.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import { createBoard } from "../game/board.ts";
import { api } from "../lib/api.ts";
import { div, h } from "../lib/dom.ts";
import * as t from "../messages/index.ts";
import { challengeFriend } from "./challenge-friend.ts";
import { adviceOn } from "./costliest-guess.ts";
import { dailyResults } from "./daily-results.ts";
import { panel, requestButton } from "./panel.ts";
import { isPractice } from "./summary.ts";

interface ExtrasOptions {
  /** For a daily puzzle. */
  date?: string;
  playGame(id: string): void;
}

function advicePanel(game: Game, review: Review, playGame: (id: string) => void): HTMLElement | undefined {
  const advice = adviceOn(review, game.lang);
  if (!advice) return undefined;
  const { title, text, from } = advice;
  const retry =
    from &&
    requestButton(t.advice.tryAgain, async () => playGame((await api.branch(game.id, from.turns)).id));
  return panel(
    "advice",
    title,
    h("p", {}, text),
    from && div("row", createBoard(from.pattern, game).element, retry),
  );
}

export async function createExtras(
  game: Game,
  review: Review,
  { date, playGame }: ExtrasOptions,
): Promise<HTMLElement[]> {
  const counts = !isPractice(game);
  const summary = date && counts ? await api.dailySummary(date).catch(() => undefined) : undefined;
  return [
    summary && dailyResults(summary, game),
    advicePanel(game, review, playGame),
    counts && challengeFriend(game),
  ].filter((extra) => !!extra);
}
