/** Results as spreadsheets. The API's files and the page's differ only in their wording. */

import { counted, OUTCOMES, type Outcome } from "../engine/rules/marks.ts";
import { writeCsv } from "./csv.ts";
import type { ClassResults } from "./schemas/class-schemas.ts";
import type { Results } from "./schemas/player-schemas.ts";

type Row = Results["players"][number];
type Game = Row["games"][number];

const COLUMNS = ["number", "name", "played", "won", "misses", "hints", "score", ...OUTCOMES, "date"] as const;

/** Twice a lesson's most, for mended words. Games on a dictionary could otherwise make a column each. */
const MOST_WORDS = 1000;

export interface Wording {
  heads: Record<(typeof COLUMNS)[number], string>;
  gameText(game: Game): string;
  /** The day of a moment, such as 2027-01-31. */
  dayOf(moment: string): string;
  /** As for `writeCsv`. */
  locale?: string;
}

/** Players by words: the lesson's own `words` in their order, and then any other that was played. */
export function resultsCsv(players: Row[], words: string[], wording: Wording): string {
  const answers = players.flatMap(({ games }) => games.map(({ answer }) => answer));
  const columns = [...new Set([...words, ...answers])].slice(0, MOST_WORDS);
  const rows = players.map(({ number, name, played, score, guests, lastPlayed, games: all }) => {
    const games = counted(all);
    const sum = (count: (game: Game) => number): number =>
      games.reduce((total, game) => total + count(game), 0);
    const countOf = (outcome: Outcome): number => sum((game) => +(game.outcome === outcome));
    const byWord = new Map<string, string[]>();
    for (const game of all)
      byWord.set(game.answer, [...(byWord.get(game.answer) ?? []), wording.gameText(game)]);
    return [
      number,
      name,
      played,
      sum(({ status }) => +(status === "won")),
      sum(({ misses }) => misses),
      sum(({ hints }) => hints),
      // The guests are nobody's mark, and must not enter an average.
      guests ? undefined : score,
      ...OUTCOMES.map(countOf),
      lastPlayed && wording.dayOf(lastPlayed),
      ...columns.map((word) => byWord.get(word)?.join("; ")),
    ];
  });
  return writeCsv([[...COLUMNS.map((name) => wording.heads[name]), ...columns], ...rows], wording.locale);
}

/** Pupils by lessons. One that is not begun has an empty cell, so that a spreadsheet's average leaves it out. */
export const classCsv = ({ lessons, pupils }: ClassResults, nameHead = "Name", locale?: string): string =>
  writeCsv(
    [
      [nameHead, ...lessons.map(({ title }) => title)],
      ...pupils.map(({ name, label = name, scores }) => [label, ...scores]),
    ],
    locale,
  );
