import * as t from "#messages/results";
import { resultsCsv } from "../../../../protocol/results-csv.ts";
import { outcomeText } from "../../../features/lesson/mark-text.ts";
import { localDate } from "../../../lib/dates.ts";
import { labelled, type Player } from "./tally.ts";

/** The results as a file, in the page's language, with the table's names and the device's dates. */
export const resultsFile = (players: Player[], words: string[] = [], locale?: string): string =>
  resultsCsv(
    labelled(players).map((player) => ({ ...player, name: player.label })),
    words,
    {
      heads: t.columns,
      gameText: (game) => outcomeText(game) + (game.withdrawn ? ` (${t.withdrawn})` : ""),
      dayOf: (moment) => localDate(new Date(moment)),
      locale,
    },
  );
