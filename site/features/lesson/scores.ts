/** A challenge's standings, as a table and as a line. */

import * as lessonText from "#messages/lesson";
import * as refusals from "#messages/refusals";
import * as t from "#messages/scores";
import type { Challenge } from "../../../protocol/schemas/challenge-schemas.ts";
import type { Standings } from "../../../protocol/schemas/player-schemas.ts";
import { api } from "../../lib/api.ts";
import { alertLine, type Child, div, h, p, setChildren, sheet, span } from "../../lib/dom.ts";
import * as format from "../../lib/format.ts";
import { explain } from "../../lib/refusals.ts";

type Row = Standings["players"][number];

const TOP = 10;

function nameOf({ key, name, sender }: Row, ownKey?: string): HTMLElement {
  if (key === ownKey) return h("bdi", {}, name ? t.youNamed({ name }) : t.you);
  return h("bdi", {}, name || (sender ? t.sender : t.nameless));
}

function table(rows: Row[], { single }: Challenge, ownKey?: string): Child[] {
  const shown = rows.filter((row, index) => index < TOP || row.sender || row.key === ownKey);
  const { place, name, won, misses, hints } = t.columns;
  const line = (row: Row): HTMLElement =>
    h(
      "tr",
      { "aria-current": row.key === ownKey && "true" },
      h("td", {}, format.number(row.rank)),
      h("th", { scope: "row" }, nameOf(row, ownKey)),
      h("td", {}, single ? (row.wins ? t.yes : t.no) : t.wins({ wins: row.wins, played: row.played })),
      ...[row.misses, row.hints].map((count) => h("td", {}, format.number(count))),
    );
  const heads = [place, name, won, misses, hints].map((text) => h("th", { scope: "col" }, text));
  return [
    h("table", {}, h("thead", {}, h("tr", {}, ...heads)), h("tbody", {}, ...shown.map(line))),
    shown.length < rows.length && p("aside", t.more({ count: rows.length - shown.length })),
  ];
}

/** The best players, the sender, and the player with `ownKey`. */
export function standingsSheet(challenge: Challenge, ownKey?: string): HTMLElement {
  const body = div("standings", p("aside", t.loading));
  api
    .standings(challenge.id)
    .then(({ players }) => (players.length ? table(players, challenge, ownKey) : [t.none]))
    .catch((error) => [alertLine(explain(error, refusals.lesson))])
    .then((content) => setChildren(body, ...content));
  return sheet(t.title, body);
}

function verdict(own: Row, sender: Row): string {
  if (own.wins + sender.wins === 0) return t.neither;
  const gap = sender.rank - own.rank;
  return gap > 0 ? t.ahead : gap < 0 ? t.behind : t.level;
}

function versus({ players }: Standings, ownKey: string): Child[] {
  const own = players.find(({ key }) => key === ownKey);
  const sender = players.find((row) => row.sender);
  if (!own || !sender) return [];
  return [
    h("strong", {}, verdict(own, sender)),
    ...[own, sender].map((row) =>
      h(
        "span",
        {},
        ...t.line({
          name: nameOf(row, ownKey),
          result: lessonText.result({ isWon: row.wins > 0, missCount: row.misses, hints: row.hints }),
        }),
      ),
    ),
  ];
}

/** A friend's score against the sender's. It stays empty where nobody sent their own game. */
export function bothScores(challenge: string, ownKey: string): HTMLElement {
  const element = span("versus");
  element.role = "status";
  // The button beside it leads to the table, which tells of a failure.
  api.standings(challenge).then(
    (standings) => setChildren(element, ...versus(standings, ownKey)),
    () => {},
  );
  return element;
}
