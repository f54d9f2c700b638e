/** The results as a file for a spreadsheet, in the page's language. The API's own CSV is in English. */

import * as t from "#messages/results";
import { writeCsv } from "../../../../protocol/csv.ts";
import { withoutWithdrawn } from "../../../lib/withdrawn.ts";
import { labelled, type PlayedGame, type Player } from "./tally.ts";

/** Games on a dictionary could otherwise make a column each. */
const MOST_WORDS = 1000;

const describe = ({ status, misses, hints }: PlayedGame): string =>
  (status === "won" ? t.csv.won : t.csv.lost)({ missed: misses, hints });

/** Players by words: the lesson's own `words` in their order, and then any other that was played. */
export function resultsCsv(players: Player[], words: string[] = [], locale?: string): string {
  const everyGame = players.flatMap(({ games }) => games);
  const columns = [...new Set([...words, ...everyGame.map(({ answer }) => answer)])].slice(0, MOST_WORDS);
  const withdrawn = new Set(everyGame.flatMap((game) => (game.withdrawn ? game.answer : [])));
  const rows = labelled(players).map((player, index) => {
    const { label, played, games } = withoutWithdrawn(player);
    const sum = (count: (game: PlayedGame) => number): number =>
      games.reduce((total, game) => total + count(game), 0);
    const cells = columns.map((word) =>
      player.games
        .filter(({ answer }) => answer === word)
        .map(describe)
        .join("; "),
    );
    const totals = [
      sum(({ status }) => +(status === "won")),
      sum(({ misses }) => misses),
      sum(({ hints }) => hints),
    ];
    return [index + 1, label, played, ...totals, ...cells];
  });
  const heads = t.csv.columns;
  const titles = columns.map((word) => (withdrawn.has(word) ? `${word} (${t.withdrawn})` : word));
  return writeCsv(
    [[heads.number, heads.name, heads.played, heads.won, heads.misses, heads.hints, ...titles], ...rows],
    locale,
  );
}
