import { guard } from "lit-html/directives/guard.js";
import * as t from "#messages/results";
import { PLAYER_DAYS } from "../../../../../protocol/limits.ts";
import { shorten } from "../../../../lib/refusals.ts";
import { aside, button, sheet } from "../../../../ui/controls.ts";
import { html, nothing, type View, when } from "../../../../ui/view.ts";
import * as builderCss from "../../builder.css";
import { confirmThen, faultLine } from "../../parts.ts";
import type { Results } from "./results.ts";
import { lessonTable, type OnRemove, scoreTable } from "./results-table.ts";
import { hardestFirst, type Player } from "./tally.ts";

/** A dictionary gives a new word in nearly every game. */
const MOST_COLUMNS = 60;
const NAMED_WORDS = 3;

function summary(players?: Player[]): string {
  if (!players) return t.loading;
  const done = players.filter((player) => player.done).length;
  return players.length ? t.summary({ count: players.length, done }) : t.nobody;
}

function scores(results: Results, lang?: string): View {
  const { players, source } = results;
  const { game, answer, rounds } = source.request;
  if (!players?.length) return nothing;
  const askToRemove: OnRemove = (key, label) =>
    confirmThen(t.removeTitle({ name: shorten(label) }), t.removeWarning, t.remove, () =>
      results.remove(key),
    );
  if ((game ?? answer) !== undefined && rounds !== null) return scoreTable(players, askToRemove, lang);

  const words = hardestFirst(players);
  // They are named because a phone shows only a column or two of the table.
  const hard = words.filter(({ lost, misses, withdrawn }) => lost + misses > 0 && !withdrawn);
  const names = hard.slice(0, NAMED_WORDS).map(({ word }) => word);
  const more = words.length > MOST_COLUMNS ? ` ${t.someWords({ count: MOST_COLUMNS })}` : "";
  return [
    when(names.length, () => html`<p>${t.hardest({ names })}</p>`),
    lessonTable(players, words.slice(0, MOST_COLUMNS), askToRemove, lang),
    when(words.length, () => aside(t.legend + more)),
  ];
}

export const resultsSection = (results: Results, lang?: string): View =>
  sheet(t.title, [
    html`<div class="row ${builderCss.tableBar}">
      <p>${summary(results.players)}</p>
      ${button(t.refresh, () => results.refresh(), "quiet")}
      ${when(results.players?.length, () => button(t.download, () => results.saveCsv()))}
    </div>`,
    faultLine(results.fault),
    guard([results.players], () => scores(results, lang)),
    aside(t.privacy({ days: PLAYER_DAYS })),
  ]);
