import { tellPar } from "../../../engine/text/draw.ts";
import type { ScoreFlags } from "../referee-flags.ts";
import { counted } from "../wording.ts";
import { mean, type OpponentScore, opponentsOf, rivalsOf } from "./matches.ts";

const AGAINST = 3;
const WIDTHS = [6, 7, 8, 8];
const FIGURE_WIDTH = 8;

export const ONLY_LIES_JUDGED = `No lie was found. The choice of family was not judged: here --mode and --ties only set our hosts, to compare with.
To judge it, use cheating-hangman mark.`;

function drawLine(cells: (string | number)[]): string {
  return cells
    .map((cell, at) =>
      at === AGAINST ? String(cell).padEnd(WIDTHS[at]) : String(cell).padStart(WIDTHS[at] ?? FIGURE_WIDTH),
    )
    .join("  ");
}

export function drawHeading(flags: ScoreFlags): string {
  const { role, games, seed } = flags;
  const title = `Each row is the mean misses of ${counted(games, "game")}, with seed ${seed}. ${role === "guesser" ? "Fewer" : "More"} is better.`;
  return `${title}\n\n${drawLine(["length", "words", "par", "against", "yours", "most", ...rivalsOf(flags)])}`;
}

const figuresOf = ({
  misses,
  most,
  ours,
}: Pick<OpponentScore, "misses" | "most" | "ours">): (string | number)[] => [
  misses.toFixed(2),
  most,
  ...Object.values(ours).map((each) => each.toFixed(2)),
];

export function drawRow(row: OpponentScore): string {
  return drawLine([row.length, row.words, tellPar(row.par), row.against, ...figuresOf(row)]);
}

/** A row for each opponent, in which every length counts alike. */
export function drawTotals(rows: OpponentScore[], flags: ScoreFlags): string {
  const lines = opponentsOf(flags).map((against) => {
    const own = rows.filter((row) => row.against === against);
    const ours = Object.fromEntries(
      rivalsOf(flags).map((name) => [name, mean(own.map((row) => row.ours[name]))]),
    );
    const total = {
      misses: mean(own.map(({ misses }) => misses)),
      most: Math.max(...own.map(({ most }) => most)),
      ours,
    };
    return drawLine(["all", "", "", against, ...figuresOf(total)]);
  });
  return `\n${lines.join("\n")}`;
}
