import { resultsCsv as csvOf, type Wording } from "../../protocol/results-csv.ts";
import type { Results } from "../../protocol/schemas/player-schemas.ts";

const ENGLISH: Wording = {
  heads: {
    number: "No",
    name: "Name",
    played: "Played",
    won: "Won",
    misses: "Misses",
    hints: "Hints",
    score: "Score",
    found: "Found",
    helped: "Helped",
    missed: "Missed",
    "given-up": "Given up",
    date: "Last played",
  },
  gameText({ status, outcome, misses, hints, withdrawn }) {
    const parts = [
      status,
      `${misses} ${misses === 1 ? "miss" : "misses"}`,
      hints > 0 && `${hints} ${hints === 1 ? "hint" : "hints"}`,
      outcome === "given-up" && "given up",
      withdrawn && "withdrawn",
    ];
    return parts.filter(Boolean).join(", ");
  },
  dayOf: (moment) => moment.slice(0, "2027-01-31".length),
};

/** The API's file, in English, with commas and the dates of UTC. */
export const resultsCsv = ({ players }: Results, lessonWords: string[]): string =>
  csvOf(players, lessonWords, ENGLISH);
