import type { Refusals } from "../types.ts";
import { format, misses } from "./shared.ts";

/** Playing a challenge. Its reader may be six years old. */
export const lesson = {
  lead: (rounds: number | null) =>
    rounds
      ? format.plural(rounds, {
          one: "You are challenged to find one word.",
          other: "# words to find, a letter at a time.",
        })
      : "Find the word, a letter at a time.",
  nickname: "Nickname (you can skip it)",
  kept: (days: number) =>
    `Only your nickname and results are kept. They are erased ${format.plural(days, { other: "# days" })} after your last game.`,
  keptAndShown: (days: number) =>
    `Only your nickname and results are kept. Other players see your score. All is erased ${format.plural(days, { other: "# days" })} after your last game.`,
  who: "Who is playing?",
  goOnAs: <E>(name: E) => ["I am ", name],
  someoneNew: "Someone new?",
  /** For a player with no nickname, and for a second with the same one. */
  numbered: (place: number) => `Player ${format.number(place)}`,
  namesake: (name: string, place: number) => `${name} (${format.number(place)})`,
  guest: "Guest",
  notYou: "Not you?",
  playerGone: "That player’s results have been erased. You can start again.",
  asGuest: "Play without a score",
  retry: "Try again",

  progress: (word: number, rounds: number | null) =>
    rounds ? `Word ${format.number(word)} of ${format.number(rounds)}` : `Word ${format.number(word)}`,
  finished: "Finished",
  next: "Next word",
  soFar: "My words so far",
  toSummary: "See how you did",
  summary: "How you did",
  found: (found: number, played: number) =>
    format.plural(
      played,
      found < played
        ? { one: "That word got away.", other: `You found ${format.number(found)} of # words.` }
        : { one: "You found the word.", other: "You found all # words." },
    ),
  words: (count: number) => format.plural(count, { one: "Your word", other: "Your words" }),
  result: (isWon: boolean, missCount: number, hints: number) => {
    const helped = hints ? `, ${format.plural(hints, { one: "# hint", other: "# hints" })}` : "";
    return isWon ? `Found, ${misses(missCount)}${helped}` : "Not found";
  },
  practise: (count: number) =>
    format.plural(count, { one: "Practise the missed word", other: "Practise the # missed words" }),
  practiceIsFree: "Practice does not change your result.",
  practice: (word: number, count: number) => `Practice ${format.number(word)} of ${format.number(count)}`,
  back: "Back to my words",

  yours: "This is your own link",
  owner: "Open its private page",
  ownerLink: "You made this. See the results",
  playAnyway: "Play it myself",
};

export const scores = {
  title: "Scores",
  all: "All the scores",
  loading: "Counting…",
  none: "Nobody has played yet.",
  columns: { place: "Place", name: "Player", won: "Found", misses: "Misses", hints: "Hints" },
  yes: "Yes",
  no: "No",
  wins: (wins: number, played: number) => `${format.number(wins)} of ${format.number(played)}`,
  more: (count: number) => format.plural(count, { one: "And # more player.", other: "And # more players." }),
  you: "You",
  youNamed: (name: string) => `${name} (you)`,
  sender: "The challenger",
  nameless: "No name",
  ahead: "You beat the challenger.",
  behind: "The challenger did better.",
  level: "A dead heat.",
  neither: "It beat you both.",
  line: <E>(name: E, result: string) => [name, ": ", result],
};

export const lessonRefusals = {
  challenge_full: ({ limit }) =>
    `This challenge has ${format.plural(limit, { other: "# players" })}, and has no room for more.`,
  standings_hidden: "The scores are private now.",
} satisfies Refusals;

/** The game on another site. Parameters such as “words”, and values such as unlimited, stay in English. */
export const widget = {
  daily: (date: string) => `Daily puzzle ${date}`,
  plainLine: "Find the word, a letter at a time.",
  line: "The host may cheat, but it never lies.",
  cannotStart: "This game cannot start",
  unknown: (name: string, known: string[]) =>
    `There is no parameter “${name}”. The parameters are ${format.list(known)}.`,
  notAmong: (name: string, value: string, allowed: readonly string[]) =>
    `“${name}” must be one of ${format.list(allowed)}, not “${value}”.`,
  badLength: (value: string, most: number) => `“length” must be a number from 1 to ${most}, not “${value}”.`,
  badLives: (value: string, most: number) =>
    `“lives” must be a number from 1 to ${most}, or unlimited, not “${value}”.`,
  badWords: (value: string) => `“words” must be words separated by commas, not “${value}”.`,
  badAccent: (value: string) => `“accent” must be a colour such as 0e6a60 or teal, not “${value}”.`,
  badLang: (value: string) =>
    `“lang” is at fault: “${value}” is not a language tag, such as en or pt-BR, for which there is a keyboard.`,
  withChallenge: (name: string) => `“challenge” brings its own settings, so “${name}” cannot go with it.`,
  listAndWords: "Give “list” or “words”, not both.",
  langAlone: "“lang” goes only with “words”.",
  noList: (value: string, builtIn: string[]) =>
    `There is no list “${value}”; it may have been deleted. The built-in lists are ${format.list(builtIn)}.`,
  noLength: (length: number, lengths: number[]) =>
    `The list has no words of “length” ${length}. It has ${format.list(lengths)}.`,
  noWords: (word: string, reason: string) => `None of the “words” can be played. “${word}”: ${reason}.`,
  leftOut: (word: string, reason: string) => `Left out of “words”: “${word}” (${reason}).`,
  leftOutMore: (word: string, reason: string, more: number) =>
    `Left out of “words”: “${word}” (${reason}), and ${format.number(more)} more.`,
};
