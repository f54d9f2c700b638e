import * as t from "#messages/results";
import { PLAYER_DAYS } from "../../../../protocol/limits.ts";
import { api, isProblem } from "../../../lib/api.ts";
import { button, div, h, p, setChildren, sheet } from "../../../lib/dom.ts";
import { shorten } from "../../../lib/refusals.ts";
import { isGone } from "../belongings.ts";
import { confirmThen } from "../confirm.ts";
import { whyRefused } from "../reading-notes.ts";
import type { Source } from "../source.ts";
import { poll } from "./poll.ts";
import { resultsCsv } from "./results-csv.ts";
import { lessonTable, scoreTable } from "./results-table.ts";
import { hardestFirst, type Pupil } from "./tally.ts";

/** A dictionary gives a new word in nearly every game. */
const MOST_COLUMNS = 60;
const NAMED_WORDS = 3;

/** Who has played, and how they did. It keeps itself current. `onGone` is called if the challenge is deleted. */
export function resultsSection(
  { request, item }: Source,
  lang: string | undefined,
  onGone: (error: unknown) => void,
): HTMLElement {
  const { id, token, name } = item;
  const isOneGame = (request.game ?? request.answer) !== undefined && request.rounds !== null;
  const summary = h("p", { tabindex: -1 }, t.loading);
  const fault = h("p", { class: "fault", role: "alert" });
  const scroller = h("div", {
    class: "results",
    tabindex: 0,
    role: "group",
    "aria-label": t.table,
    hidden: true,
  });
  const hardest = h("p", { hidden: true });
  const legend = p("aside");
  const download = button(t.download, () => saveCsv().catch(complain));
  const refresh = button(t.refresh, () => lookNow(), "quiet");
  const element = sheet(
    t.title,
    div("row table-bar", summary, refresh, download),
    fault,
    hardest,
    scroller,
    legend,
    p("aside", t.privacy({ days: PLAYER_DAYS })),
  );
  let shown = "";

  function complain(error: unknown): void {
    if (isGone(error) && element.isConnected) onGone(error);
    else setChildren(fault, whyRefused(error));
  }

  // Only the standings say which player sent a challenge to a friend.
  const standings =
    request.game && request.standings !== false ? api.standings(id).catch(() => undefined) : undefined;

  async function fetchPupils(): Promise<Pupil[]> {
    const { players } = await api.results(id, token);
    const own = (await standings)?.players.find(({ sender }) => sender)?.key;
    return players.map((pupil) => (pupil.key === own && !pupil.name ? { ...pupil, name: t.you } : pupil));
  }

  async function saveCsv(): Promise<void> {
    const words = request.entries?.map(({ word }) => word);
    const file = new Blob([resultsCsv((await api.results(id, token)).players, words)], { type: "text/csv" });
    h("a", { href: URL.createObjectURL(file), download: `${t.fileName({ name })}.csv` }).click();
  }

  function askToRemove(key: string, label: string): void {
    confirmThen(t.removeTitle({ name: shorten(label) }), t.removeWarning, t.remove, async () => {
      await api
        .deletePlayer(id, key, token)
        .catch((error) => isProblem(error, "player_not_found") || Promise.reject(error));
      await lookNow();
    });
  }

  function draw(pupils: Pupil[]): void {
    const words = hardestFirst(pupils);
    const focused = scroller.querySelector<HTMLElement>(":focus")?.dataset.key;
    const done = pupils.filter((pupil) => pupil.done).length;
    setChildren(summary, pupils.length ? t.summary({ count: pupils.length, done }) : t.nobody);
    setChildren(
      scroller,
      isOneGame
        ? scoreTable(pupils, askToRemove, lang)
        : lessonTable(pupils, words.slice(0, MOST_COLUMNS), askToRemove, lang),
    );
    setChildren(legend, t.legend, words.length > MOST_COLUMNS && ` ${t.someWords({ count: MOST_COLUMNS })}`);
    scroller.hidden = download.hidden = !pupils.length;
    legend.hidden = isOneGame || !words.length;
    // A phone shows only a column or two of the table.
    const hard = words.filter(({ lost, misses, withdrawn }) => lost + misses > 0 && !withdrawn);
    hardest.hidden = isOneGame || !hard.length;
    setChildren(hardest, t.hardest({ names: hard.slice(0, NAMED_WORDS).map(({ word }) => word) }));
    if (focused)
      scroller
        .querySelector<HTMLElement>(`[data-key="${CSS.escape(focused)}"]`)
        ?.focus({ preventScroll: true });
  }

  const lookNow = poll(element, async () => {
    try {
      const players = await fetchPupils();
      const state = JSON.stringify(players);
      setChildren(fault);
      if (state === shown) return false;
      shown = state;
      draw(players);
      return true;
    } catch (error) {
      complain(error);
      return false;
    }
  });
  return element;
}
