import type { Par } from "../../../engine/rules/types.ts";
import { format, locale, misses, range, times, words } from "./shared.ts";

const andList = (items: string[]) => new Intl.ListFormat(locale).format(items);
const theHosts = (names: string[]) =>
  format.plural(names.length, { one: `the ${andList(names)} host`, other: `the ${andList(names)} hosts` });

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
  branch: "A second try, so it does not count.",
  xray: "With the x-ray on, so it does not count.",
  /** The credit after a definition. */
  wordNet: "(WordNet, Princeton University)",
  run: (wins: number) => `${format.number(wins)} wins in a row.`,
  takeOn: (host: string) => `Take on the ${host} host`,
  playAgain: "Play again",
  replay: "Replay",

  loading: "The host clears its throat…",
  askAgain: "Ask again",
  question: "Was it cheating?",
  ask: "Give your verdict, and the host will show its hand.",
  accuse: "It cheated",
  acquit: "It played fair",
  calledIt: "You called it.",
  suspected: "Right to suspect me.",
  fooled: "Fooled you.",
  notGuilty: "Not guilty.",

  cheated: "I confess: I cheated.",
  helped: "I cheated. For you.",
  changed: (hosts: string[], count: number) =>
    `I was ${theHosts(hosts)}, and I changed my word ${times(count)}.`,
  fair: "I played fair.",
  oneWord: "One word, from start to finish.",
  ready: "I was ready to cheat.",
  fairThisTime: "I played fair, this time.",
  unchanged: (hosts: string[]) => `I was ${theHosts(hosts)}, but I never got to change my word.`,
  noChoice: "No other word would fit, so I have nothing to confess.",
  stillToCome: (guesses: string[]) =>
    `I switched when you tried ${andList(guesses)}. From what? You will meet those words soon enough.`,
  notHeld: (guesses: string[]) => `You also tried ${andList(guesses)}, which I was not holding.`,

  skip: "Skip",
  watchAgain: "Watch again",
  /** Captions above the word that the host holds, which some of them lead into. */
  atFirst: "At first I was thinking of…",
  tried: (guess: string) => `You tried ${guess}…`,
  switched: (guess: string) => `You tried ${guess}, so I switched to`,
  slipped: (guess: string) => `You tried ${guess}, so I slipped away to`,
  ended: (switches: number, others: number) =>
    `${format.plural(switches, { one: "One switch", other: "# switches" })} later I ended on this${others ? `, with ${words(others)} still up my sleeve` : ""}`,
  held: "The word that I held all along",

  switches: "Every switch",
  began: <E>(word: E, count: number) => ["I began with ", word, `, one of ${words(count)}.`],
};

/** One guess, in the confession and the replay. Only a screen reader gets the words of the first four. */
export const turn = {
  right: <E>(guess: E) => [guess, ", right. "],
  wrong: <E>(guess: E) => [guess, ", wrong. "],
  dropped: <E>(old: E, next: E) => ["Dropped ", old, " for ", next, ". "],
  kept: <E>(word: E) => ["Kept ", word, ". "],
  guessed: (word: string) => `You guessed “${word}”`,
  hidden: "a word to come",
  left: (count: number) => `${words(count)} left`,
};

/** The guess most worth taking back. Of `possible` words that fitted the board, it ruled out `count`. */
export const advice = {
  costliest: (guess: string) => `Your costliest guess: ${guess}`,
  longShot: (guess: string) => `A long shot: ${guess}`,
  letterOdds: (count: number, possible: number) =>
    `It was in ${count ? format.number(count) : possible === 2 ? "neither" : "none"} of the ${words(possible)} that fitted.`,
  wordOdds: (count: number, possible: number) =>
    count ? `It was just one of ${words(possible)} that fitted.` : "It was not among my words.",
  cornered: "You had me cornered: only one word still fitted.",
  wasted: (count: number) =>
    count
      ? format.plural(count, {
          one: "I lost that one, but the rest were just as hard to catch.",
          other: "I lost those, but the rest were just as hard to catch.",
        })
      : "So it cost you a miss, and me nothing.",
  better: (letter: string) => `I would have tried the ${letter}.`,
  tryAgain: "Try again from there",
  flawless: "Not a guess wasted",
  nothingLost: "I have been through them all, and I cannot fault one. How tiresome.",
};

/** Sending a friend the same game. */
export const friend = {
  titleWon: "Could a friend do better?",
  titleLost: "Could a friend catch me?",
  line: "Same board, same host, same luck.",
  name: "Your name",
  nameLabel: "Your name, if you like",
  challenge: "Challenge a friend",
  link: "Your friend’s link",
  send: "Send the link",
  scores: <E>(link: (text: string) => E) => [link("See the scores"), ". You can find them again under Make."],
  /** Its name under “Made in this browser”. */
  listed: (answer: string) => `Challenge to a friend: “${answer}”`,
  won: (count: number, url: string) =>
    `I caught the crow with ${misses(count)}. Same board, your turn: ${url}`,
  lost: (url: string) => `The crow got away from me. Same board, your turn: ${url}`,
};

/** How everyone did at a daily puzzle. */
export const everyone = {
  title: "How everyone did",
  first: "You are the first to finish. Come back later to see who follows.",
  turnout: (played: number, won: number) =>
    `${format.number(played)} have played, and ${won === played ? "all" : won ? format.number(won) : "none"} won.`,
  best: "Yours is the best score so far.",
  jointBest: "Nobody has done better than you.",
  ahead: (count: number) => `You were beaten by ${format.number(count)}.`,
  you: "You",
  lost: "Lost",
  axis: "Players, by their misses",
  spokenWon: (count: number, missed: number) => `${format.number(count)} won with ${misses(missed)}. `,
  spokenLost: (count: number) => `${format.number(count)} lost. `,
};

/** The result that a player sends to friends. */
export const share = {
  button: "Share",
  hosts: (names: string[]) =>
    format.plural(names.length, { one: `${andList(names)} host`, other: `${andList(names)} hosts` }),
  won: "Won",
  lost: "Lost",
  xray: (result: string) => `${result} with the x-ray on`,
  branch: (result: string) => `${result} on a second try`,
  changed: (count: number) => `It changed its word ${times(count)}.`,
};
