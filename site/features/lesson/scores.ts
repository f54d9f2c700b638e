/** A challenge's standings, as a table and as a line. */

import * as refusals from "#messages/refusals";
import * as t from "#messages/scores";
import type { Challenge } from "../../../protocol/schemas/challenge-schemas.ts";
import type { Standings } from "../../../protocol/schemas/player-schemas.ts";
import { api } from "../../lib/api.ts";
import { number } from "../../lib/format.ts";
import { redraw } from "../../lib/redraw.ts";
import { explain } from "../../lib/refusals.ts";
import { alertLine, aside, sheet } from "../../ui/controls.ts";
import { html, local, nothing, type View, when } from "../../ui/view.ts";
import { outcomeText, scoreText } from "./mark-text.ts";
import * as css from "./summary.css";

type Standing = Standings["players"][number];

/** Empty until the server answers. */
type Answer = Partial<Standings> & { failure?: string };

const TOP = 10;

/** Asks for the standings once, when the view is first drawn. */
function withStandings({ id }: Challenge, view: (answer: Answer) => View): View {
  return local(() => {
    const answer: Answer = {};
    api
      .standings(id)
      .then(({ players }) => (answer.players = players))
      .catch((error) => (answer.failure = explain(error, refusals.lesson)))
      .then(redraw);
    return answer;
  }, view);
}

function nameOf({ key, name, sender }: Standing, ownKey?: string): View {
  const own = name ? t.youNamed({ name }) : t.you;
  return html`<bdi>${key === ownKey ? own : name || (sender ? t.sender : t.nameless)}</bdi>`;
}

function table(players: Standing[], ownKey?: string): View {
  const shown = players.filter(({ sender, key }, index) => index < TOP || sender || key === ownKey);
  const { place, name, score, misses } = t.columns;
  const row = (player: Standing): View => html`
    <tr aria-current=${player.key === ownKey || nothing}>
      <td>${number(player.rank)}</td>
      <th scope="row">${nameOf(player, ownKey)}</th>
      <td>${scoreText(player.score)}</td>
      <td>${number(player.misses)}</td>
    </tr>`;
  return html`
    <table>
      <thead><tr>${[place, name, score, misses].map((text) => html`<th scope="col">${text}</th>`)}</tr></thead>
      <tbody>${shown.map(row)}</tbody>
    </table>
    ${when(players.length - shown.length, (count) => aside(t.more({ count })))}`;
}

/** The best players, the challenger, and the player with `ownKey`. */
export function standingsSheet(challenge: Challenge, ownKey?: string): View {
  const content = withStandings(challenge, ({ players, failure }) => {
    if (!players) return failure ? alertLine(failure) : aside(t.loading);
    return players.length ? table(players, ownKey) : t.none;
  });
  return sheet(t.title, html`<div class=${css.standings}>${content}</div>`);
}

function verdict(own: Standing, challenger: Standing): string {
  if (own.wins + challenger.wins === 0) return t.neither;
  const gap = challenger.rank - own.rank;
  return gap > 0 ? t.ahead : gap < 0 ? t.behind : t.level;
}

/** A friend's score against the challenger's. A failure is left to the table, which the button beside it opens. */
export function bothScores(challenge: Challenge, ownKey: string): View {
  function line(player: Standing): View {
    const result = outcomeText({ ...player, outcome: player.outcome ?? "missed" });
    return html`<span>${t.line({ name: nameOf(player, ownKey), result })}</span>`;
  }
  return withStandings(challenge, ({ players = [] }) => {
    const own = players.find(({ key }) => key === ownKey);
    const rival = players.find(({ sender }) => sender);
    const content = own && rival && html`<strong>${verdict(own, rival)}</strong>${line(own)}${line(rival)}`;
    return html`<span class=${css.versus} role="status">${content}</span>`;
  });
}
