/** The games of one length, and their figures. */
import { draw } from "../../../engine/random.ts";
import type { Board } from "../../../engine/rules/board.ts";
import type { Game } from "../../../engine/rules/game.ts";
import type { ListWords } from "../../../engine/rules/list-words.ts";
import type { HostMode, Par } from "../../../engine/rules/types.ts";
import type { ListSummary } from "../../../engine/words/word-list.ts";
import { Fault } from "../failure.ts";
import type { Program } from "../program.ts";
import type { ScoreFlags } from "../referee-flags.ts";
import { casualGuesser, type Guesser, gameWithoutLifeLimit, hintsOn, ourHost, playOut } from "./players.ts";
import { sendWords, theirGuesser, theirHost } from "./their-players.ts";

const OUR_GUESSERS = ["hints", "casual"];

/** The program's games of one length against one opponent. */
export interface OpponentScore {
  length: number;
  words: number;
  /** Where the openings differ, as those of phrases do, the highest. */
  par: Par;
  against: string;
  /** The mean. */
  misses: number;
  /** The misses of the game that had most. */
  most: number;
  /** The mean misses of the same games, with each of our players in the program's place. */
  ours: Record<string, number>;
}

/** One game's misses: the program's, and then those of each of our players in its place. */
type Trial = (against: string, seed: number) => Promise<number[]>;

export const opponentsOf = ({ role, modes }: ScoreFlags): string[] =>
  role === "guesser" ? modes : OUR_GUESSERS;
export const rivalsOf = ({ role, modes }: ScoreFlags): string[] => (role === "guesser" ? ["hints"] : modes);

export const mean = (values: number[]): number =>
  values.reduce((sum, value) => sum + value, 0) / values.length;

export async function playLength(
  program: Program,
  list: ListSummary,
  words: ListWords,
  flags: ScoreFlags,
  onGame: () => void,
): Promise<OpponentScore[]> {
  const { role, modes, ties, games } = flags;
  const { length, size } = words.lexicon;
  const hints = hintsOn(words);
  const par = { atLeast: 0, atMost: 0 };
  const open = (mode: string, seed: number): Game =>
    gameWithoutLifeLimit(list, words, { mode: mode as HostMode, ties, seed });

  /** A seed opens on the same board against every host. */
  function openingOf(seed: number): Board {
    const { opening } = open("normal", seed).record;
    par.atLeast = Math.max(par.atLeast, opening.par.atLeast);
    par.atMost = Math.max(par.atMost, opening.par.atMost);
    return { pattern: opening.pattern, wrong: [] };
  }

  const asGuesser: Trial = async (mode, seed) => {
    const opening = openingOf(seed);
    const play = (guesser: Guesser): Promise<number> => playOut(opening, guesser, ourHost(open(mode, seed)));
    return [await play(theirGuesser(program, words, opening)), await play(hints(opening))];
  };

  const asHost: Trial = async (name, seed) => {
    const opening = openingOf(seed);
    const guesser = (): Guesser => (name === "hints" ? hints(opening) : casualGuesser(words, seed));
    const misses = [await playOut(opening, guesser(), theirHost(program, words, opening))];
    for (const mode of modes) misses.push(await playOut(opening, guesser(), ourHost(open(mode, seed))));
    return misses;
  };

  sendWords(program, words);
  const rows: OpponentScore[] = [];
  for (const against of opponentsOf(flags)) {
    const results: number[][] = [];
    for (let nth = 0; nth < games; nth++) {
      const seed = draw(String(flags.seed), `game ${length} ${nth}`, 2 ** 31);
      results.push(
        await (role === "guesser" ? asGuesser : asHost)(against, seed).catch((error) => {
          const where = `Length ${length}, game ${nth + 1} against ${against}`;
          throw error instanceof Fault ? new Fault(`${where}: the ${role} ${error.message}`) : error;
        }),
      );
      onGame();
    }
    const column = (at: number): number[] => results.map((misses) => misses[at]);
    const ours = Object.fromEntries(rivalsOf(flags).map((name, at) => [name, mean(column(at + 1))]));
    const most = column(0).reduce((a, b) => Math.max(a, b));
    rows.push({ length, words: size, par, against, misses: mean(column(0)), most, ours });
  }
  return rows;
}
