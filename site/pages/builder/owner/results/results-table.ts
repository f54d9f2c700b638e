import { repeat } from "lit-html/directives/repeat.js";
import * as t from "#messages/results";
import { withoutWithdrawn } from "../../../../lib/withdrawn.ts";
import { spoken } from "../../../../ui/controls.ts";
import { removeButton } from "../../../../ui/header.ts";
import { html, type View } from "../../../../ui/view.ts";
import * as css from "./results.css";
import { byName, type Labelled, type PlayedGame, type Player, type WordTally } from "./tally.ts";

export type OnRemove = (key: string, label: string) => void;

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
  return html`
    <div class=${css.results} tabindex="0" role="group" aria-label=${t.table}>
      <table>
        <thead><tr>${[t.player, ...heads, spoken(t.remove)].map((head) => html`<th scope="col">${head}</th>`)}</tr></thead>
        <tbody>${repeat(byName(players), ({ key }) => key, rowView)}</tbody>
      </table>
    </div>`;
}

/** Players by words. Where a player has had a word more than once, the latest game shows. */
export function lessonTable(players: Player[], words: WordTally[], onRemove: OnRemove, lang?: string): View {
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
export function scoreTable(players: Player[], onRemove: OnRemove, lang?: string): View {
  const cells = ({ games: [game] }: Player): View => html`
    <td class=${game && outcomeClass(game)}>${game ? outcomeText(game) : t.playing}</td>
    <td><bdi lang=${lang}>${game?.answer}</bdi></td>`;
  return table(players, [t.score, t.word], cells, onRemove);
}
