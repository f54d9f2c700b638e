import type { Par } from "../../../engine/rules/types.ts";
import { format, misses, range, times, words } from "./shared.ts";

/** The result, and the host's confession. */
export const ending = {
  title: "The result",
  won: "You won!",
  justWon: "You won, just!",
  lost: "Out of lives",
  gaveUp: "You gave up",
  answer: <E>(word: E) => ["The answer was ", word],
  /** The score is a row of these, as in “3 misses · on par”. */
  misses,
  underPar: (count: number) => `${count} under par`,
  overPar: (count: number) => `${count} over par`,
  onPar: "on par",
  par: (par: Par) => `par ${range(par)}`,
  hints: (count: number) => format.plural(count, { one: "# hint", other: "# hints" }),
  playAgain: "Play again",
  replay: "Replay",

  loading: "The host clears its throat…",
  question: "Was it cheating?",
  ask: "Give your verdict, and the host will show its hand.",
  accuse: "It cheated",
  acquit: "It played fair",
  calledIt: "You called it.",
  fooled: "Fooled you.",

  cheated: "I confess: I cheated.",
  helped: "I cheated. For you.",
  changed: (hosts: string[], count: number) =>
    `I was the ${hosts.join(", then the ")} host, and I changed my word ${times(count)}.`,
  fair: "I played fair.",
  oneWord: "One word, from start to finish.",
  ready: "I was ready to cheat.",
  unchanged: (hosts: string[]) =>
    `I was the ${hosts.join(", then the ")} host, but I never got to change my word.`,

  skip: "Skip",
  watchAgain: "Watch again",
  /** Captions above the word that the host holds, which some of them lead into. */
  atFirst: "At first I was thinking of…",
  tried: (guess: string) => `You tried ${guess}…`,
  switched: (guess: string) => `You tried ${guess}, so I switched to`,
  slipped: (guess: string) => `You tried ${guess}, so I slipped away to`,
  allowed: (guess: string) => `You tried ${guess}, and I let you have it`,
  absent: (guess: string) => `You tried ${guess}, and it was not there`,
  ended: "I ended on this",
  endedAmong: (others: number) => `I ended on this, with ${format.number(others)} more up my sleeve`,
  held: "The word that I held all along",

  began: <E>(word: E) => ["I began with ", word, "."],
  beganAmong: <E>(word: E, count: number) => ["I began with ", word, `, one of ${format.number(count)}.`],
  turns: "Guess by guess",
  cornered: "There you had me cornered: one word left.",
  noChoice: "No other word would fit.",
};

/** How a screen reader hears one guess, in the confession and the replay. */
export const turn = {
  right: <E>(guess: E) => [guess, ", right. "],
  wrong: <E>(guess: E) => [guess, ", wrong. "],
  dropped: <E>(old: E, next: E) => ["Dropped ", old, " for ", next, ". "],
  kept: <E>(word: E) => ["Kept ", word, ". "],
  left: (count: number) => `${words(count)} left.`,
};

/** The result that a player sends to friends. */
export const share = {
  button: "Share",
  host: (name: string) => `${name} host`,
  won: "Won",
  lost: "Lost",
  changed: (count: number) => `It changed its word ${times(count)}.`,
};
