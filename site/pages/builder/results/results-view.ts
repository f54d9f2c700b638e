import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import * as t from "#messages/results";
import { PLAYER_DAYS } from "../../../../protocol/limits.ts";
import { shorten } from "../../../lib/refusals.ts";
import { withoutWithdrawn } from "../../../lib/withdrawn.ts";
import { aside, button, sheet, spoken } from "../../../ui/controls.ts";
import { removeButton } from "../../../ui/header.ts";
import { html, nothing, type View, when } from "../../../ui/view.ts";
import * as builderCss from "../builder.css";
import { confirmThen, faultLine } from "../parts.ts";
import * as css from "./results.css";
import type { Results } from "./results.ts";
import {
  byName,
  hardestFirst,
  type Labelled,
  type PlayedGame,
  type Player,
  type WordTally,
} from "./tally.ts";

/** A dictionary gives a new word in nearly every game. */
const MOST_COLUMNS = 60;
const NAMED_WORDS = 3;

type OnRemove = (key: string, label: string) => void;

const outcomeText = ({ status, misses, hints }: PlayedGame): string =>
  t.game({ isWon: status === "won", missed: misses, hints });
const outcomeClass = ({ status }: PlayedGame): string => (status === "won" ? css.won : css.lost);

function gameCell(game?: PlayedGame): View {
  if (!game) return html`<td></td>`;
  const mark = `${game.status === "won" ? "✓" : "✗"} ${game.misses}${game.hints ? "*" : ""}`;
  const text = outcomeText(game);
  return html`<td class=${outcomeClass(game)} title=${text}><span aria-hidden="true">${mark}</span>${spoken(text)}</td>`;
}

function table(players: Player[], heads: View[], cells: (player: Player) => View, onRemove: OnRemove): View {
  const rowView = (player: Labelled): View => html`
    <tr>
      <th scope="row"><bdi>${player.label}</bdi></th>
      ${cells(player)}
      <td>${removeButton(t.removeName({ name: player.label }), () => onRemove(player.key, player.label))}</td>
    </tr>`;
  const headView = (head: View): View => html`<th scope="col">${head}</th>`;
  return html`
    <div class=${css.results} tabindex="0" role="group" aria-label=${t.table}>
      <table>
        <thead><tr>${[t.player, ...heads, spoken(t.remove)].map(headView)}</tr></thead>
        <tbody>${repeat(byName(players), ({ key }) => key, rowView)}</tbody>
      </table>
    </div>`;
}

/** Players by words. Where a player has had a word more than once, the latest game shows. */
function lessonTable(players: Player[], words: WordTally[], onRemove: OnRemove, lang?: string): View {
  const heads = words.map(({ word, lost, played, withdrawn }) => {
    const name = html`<bdi lang=${lang}>${word}</bdi>`;
    const note = withdrawn ? t.withdrawn : t.lostBy({ lost, played });
    return html`${withdrawn ? html`<s>${name}</s>` : name} <span class="aside">${note}</span>`;
  });
  function cells(player: Player): View {
    const latest = new Map(player.games.map((game) => [game.answer, game]));
    const { games, played, rounds, done } = withoutWithdrawn(player);
    return html`
      <td class=${done ? css.finished : ""}>${rounds === null ? played : t.progress({ played, rounds })}</td>
      <td>${games.filter(({ status }) => status === "won").length}</td>
      ${words.map(({ word }) => gameCell(latest.get(word)))}`;
  }
  return table(players, [t.played, t.won, ...heads], cells, onRemove);
}

/** For a challenge of one game, in which a host that cheats may end on another word for each player. */
function scoreTable(players: Player[], onRemove: OnRemove, lang?: string): View {
  const cells = ({ games: [game] }: Player): View => html`
    <td class=${game && outcomeClass(game)}>${game ? outcomeText(game) : t.playing}</td>
    <td><bdi lang=${lang}>${game?.answer}</bdi></td>`;
  return table(players, [t.score, t.word], cells, onRemove);
}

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
