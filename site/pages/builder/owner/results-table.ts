import * as t from "#messages/results";
import { type Child, h, span, spoken } from "../../../lib/dom.ts";
import { icon } from "../../../lib/icons.ts";
import { withoutWithdrawn } from "../../../lib/withdrawn.ts";
import { byName, type Played, type Pupil, type WordTally } from "./tally.ts";

export type OnRemove = (key: string, label: string) => void;

function gameCell(game?: Played): HTMLElement {
  if (!game) return h("td");
  const { status, misses, hints } = game;
  const sentence = t.game({ isWon: status === "won", missed: misses, hints });
  const mark = h(
    "span",
    { "aria-hidden": "true" },
    `${status === "won" ? "✓" : "✗"} ${misses}${hints ? "*" : ""}`,
  );
  return h("td", { class: status, title: sentence }, mark, spoken(sentence));
}

function table(
  pupils: Pupil[],
  heads: Child[][],
  cells: (pupil: Pupil) => Child[],
  onRemove: OnRemove,
): HTMLElement {
  const head = [[t.player], ...heads, [spoken(t.remove)]];
  const rows = byName(pupils).map((pupil) => {
    const { key, label } = pupil;
    const remove = h(
      "button",
      {
        type: "button",
        class: "tool",
        "data-key": key,
        "aria-label": t.removeName({ name: label }),
        onclick: () => onRemove(key, label),
      },
      icon("close"),
    );
    return h("tr", {}, h("th", { scope: "row" }, h("bdi", {}, label)), ...cells(pupil), h("td", {}, remove));
  });
  return h(
    "table",
    {},
    h("thead", {}, h("tr", {}, ...head.map((parts) => h("th", { scope: "col" }, ...parts)))),
    h("tbody", {}, ...rows),
  );
}

/** Pupils by words. Where a pupil has played a word more than once, the latest game shows. */
export function lessonTable(
  pupils: Pupil[],
  words: WordTally[],
  onRemove: OnRemove,
  lang?: string,
): HTMLElement {
  const heads = words.map(({ word, lost, played, withdrawn }) => [
    h(withdrawn ? "s" : "span", {}, h("bdi", { lang }, word)),
    " ",
    span("aside", withdrawn ? t.withdrawn : t.lostBy({ lost, played })),
  ]);
  function cells(pupil: Pupil): Child[] {
    const latest = new Map(pupil.games.map((game) => [game.answer, game]));
    const { games, played, rounds, done } = withoutWithdrawn(pupil);
    return [
      h("td", { class: done && "finished" }, rounds === null ? `${played}` : t.progress({ played, rounds })),
      h("td", {}, `${games.filter(({ status }) => status === "won").length}`),
      ...words.map(({ word }) => gameCell(latest.get(word))),
    ];
  }
  return table(pupils, [[t.played], [t.won], ...heads], cells, onRemove);
}

/** For a challenge of one game, in which a host that cheats may end on another word for each player. */
export const scoreTable = (pupils: Pupil[], onRemove: OnRemove, lang?: string): HTMLElement =>
  table(
    pupils,
    [[t.score], [t.word]],
    ({ games: [game] }) => [
      h(
        "td",
        { class: game?.status },
        game ? t.game({ isWon: game.status === "won", missed: game.misses, hints: game.hints }) : t.playing,
      ),
      h("td", {}, h("bdi", { lang }, game?.answer)),
    ],
    onRemove,
  );
