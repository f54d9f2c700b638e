/** What follows the confession on the site's own pages. It is loaded only when a game ends. */

import * as adviceText from "#messages/advice";
import * as t from "#messages/play";
import type { Review } from "../../engine/rules/types.ts";
import type { Game } from "../../protocol/schemas/game-schemas.ts";
import { adviceOn } from "../features/ending/costliest-guess.ts";
import { hostsIn, isPractice } from "../features/ending/summary.ts";
import { api } from "../lib/api.ts";
import { div, h } from "../lib/dom.ts";
import { hostOf } from "../lib/modes.ts";
import { addStyles } from "../lib/styles.ts";
import styles from "../styles/afterword.css?text";
import { challengeFriend } from "./challenge-friend.ts";
import { dailyResults } from "./daily-results.ts";
import { panel, requestButton } from "./panel.ts";

addStyles(styles);

interface ExtrasOptions {
  /** For a daily puzzle. */
  date?: string;
  playGame(id: string): void;
}

function advicePanel(game: Game, review: Review, playGame: (id: string) => void): HTMLElement | undefined {
  const advice = adviceOn(review, game);
  if (!advice) return undefined;
  const { title, text, from } = advice;
  const retry = async (): Promise<void> => playGame((await api.branch(game.id, from ?? 0)).id);
  return panel(
    "advice",
    title,
    h("p", {}, text),
    from !== undefined && div("row", requestButton(adviceText.tryAgain, retry)),
  );
}

/** What par and the hosts' names mean. */
function footnotes(review: Review): HTMLElement {
  const hosts = hostsIn(review).map(hostOf).map(t.hostMeaning);
  const notes = [t.parMeaning({ par: review.opening.par }), ...hosts];
  return div("footnotes aside", ...notes.map((note) => h("p", {}, note)));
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
    review.opening.possible > 1 && footnotes(review),
  ].filter((extra) => !!extra);
}
