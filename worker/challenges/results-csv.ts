import Papa from "papaparse";
import type { Results } from "../../protocol/schemas/player-schemas.ts";
import { totalsOf } from "./results.ts";

/** Twice a lesson's most, for mended words. Games on a dictionary could otherwise make a column each. */
const MOST_WORDS = 1000;

function describe({ status, misses, hints, withdrawn }: Results["players"][number]["games"][number]): string {
  const taken = hints > 0 ? `, ${hints} ${hints === 1 ? "hint" : "hints"}` : "";
  return `${status}, ${misses} ${misses === 1 ? "miss" : "misses"}${taken}${withdrawn ? ", withdrawn" : ""}`;
}

/** Players by words. The byte order mark tells Excel that it is UTF-8, and no cell can be taken for a formula. */
export function resultsCsv({ players }: Results, lessonWords: string[]): string {
  const answers = players.flatMap(({ games }) => games.map(({ answer }) => answer));
  const words = [...new Set([...lessonWords, ...answers])].slice(0, MOST_WORDS);
  const rows = players.map(({ number, name, played, games }) => {
    const { wins, misses, hints } = totalsOf(games);
    const byWord = Map.groupBy(games, ({ answer }) => answer);
    const cells = words.map((word) => byWord.get(word)?.map(describe).join("; "));
    return [number, name, played, wins, misses, hints, ...cells];
  });
  const header = ["No", "Name", "Played", "Won", "Misses", "Hints", ...words];
  return `\ufeff${Papa.unparse([header, ...rows], { escapeFormulae: true })}\r\n`;
}
