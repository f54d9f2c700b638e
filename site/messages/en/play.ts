import type { Par } from "../../../engine/rules/types.ts";
import type { Refusals } from "../types.ts";
import { format, locale, misses, range, words } from "./shared.ts";

export const common = {
  name: "Cheating Hangman",
  logo: <E>(italic: (text: string) => E) => [italic("Cheating"), " Hangman"],
  site: "Site",
  play: "Play",
  daily: "Daily",
  make: "Make",
  playAGame: "Play a game",
  close: "Close",
  copied: "Copied",
  textToCopy: "Text to copy",
  blocked: (status: number) =>
    `A filter or firewall on the way to the game blocked that (error ${status}). Try again, or on another network.`,
  failed: "That did not get through. Check your connection and try again.",
  refused: "That could not be done.",
  unknownCause: "it cannot be used",
  unknownHost: { name: "Unknown", inSentence: "unknown", line: "" },
  quoted: (word: string) => `“${word}”`,
  par: range,
  /** How a screen reader names the board's signs. */
  signs: { _: "blank", " ": "space", "-": "hyphen", "'": "apostrophe" },
  board: (spelling: string) => `The word: ${spelling}`,
};

/** The banner over a request in trouble. */
export const connection = {
  slow: "Still waiting for the server…",
  busy: "The server is busy. Trying again…",
  offline: "No connection. Trying again…",
  stopped: "The server cannot be reached.",
  retry: "Try again",
};

/** During a game. A `guess` is a capital letter, or a word in quotation marks. */
export const play = {
  title: "The game",
  letters: "Letters",
  rightKey: (letter: string) => `${letter}, right`,
  wrongKey: (letter: string) => `${letter}, wrong`,
  wrongGuesses: "Wrong guesses:",
  lives: (count: number) => format.plural(count, { one: "# life left", other: "# lives left" }),
  unlimited: "Unlimited lives",
  par: (par: Par) => `Par ${range(par)}`,
  parMeaning: (par: Par) =>
    `Par is ${range(par)}: the misses that even a perfect player cannot always avoid.`,
  host: (name: string) => `${name} host`,
  hostMeaning: (name: string, line: string) => `${name} host: ${line}`,
  /** `number` is the count, set large. */
  possible: <E>(count: number, number: E) => [
    number,
    format.plural(count, { one: " possible word", other: " possible words" }),
  ],
  fall: (count: number) => `−${format.number(count)}`,
  corneredStamp: "Cornered!",
  hint: "Hint",
  hints: (left: number) => `Hint (${left})`,
  clue: "Clue",
  showClue: "Show the clue",
  spokenClue: (clue: string) => `Clue: ${clue}`,
  guessWord: "Guess the word",
  wholeWord: "The whole word",
  /** In the empty field, which is ten letters wide on a small phone. */
  yourWord: "Your word",
  guess: "Guess",
  cancel: "Cancel",
  giveUp: "Give up",
  confirm: "Yes, give up",
  keepPlaying: "Keep playing",

  /** The first thing said. A `gift` is the sentence `given`, where letters show from the start. */
  word: (gift = "Pick a letter.") => `I have a word in mind. ${gift}`,
  phrase: (gift = "Pick a letter.") => `I have a phrase in mind. ${gift}`,
  cheats: (gift = "Pick a letter.") =>
    `I cheat by swapping words, but I never lie. Corner me if you can. ${gift}`,
  helps: (gift = "Pick a letter.") => `I cheat by swapping words to help you, and I never lie. ${gift}`,
  given: (letters: string[]) =>
    letters.length > 1 ? `${format.list(letters)} are free.` : `The ${letters[0]} is free.`,
  branched: "A second try, then. Where were we?",
  resumed: "Now, where were we?",
  clueGiven: "Since you ask so nicely.",
  noClue: "This word has no clue. You are on your own.",
  suggest: (letter: string) => `If I were you, I would try ${letter}.`,
  repeated: (guess: string) => `You already tried ${guess}. That one is free.`,
  hit: (guess: string, places: number) =>
    places > 1 ? `Yes, ${guess} in ${format.plural(places, { other: "# places" })}.` : `Yes, ${guess}.`,
  miss: (guess: string) => `No ${guess}.`,
  wrongWord: (guess: string) => `It is not ${guess}.`,
  won: "That’s it. You have me.",
  lost: "And that was your last life.",
  careful: "Careful, now.",
  /** Said in turn. Have as many as you like: an empty one is a silence. */
  afterHit: ["", "Well spotted.", "Lucky you.", "Go on, then.", "Hm."],
  afterMiss: ["", "What a pity.", "So sorry.", "A fine guess, though.", "Bad luck."],
  /** In their place, where the count of possible words shows and has fallen. */
  ruledOut: (count: number) => [
    `But that cost me ${words(count)}.`,
    `Still, there ${format.plural(count, { one: "goes # word", other: "go # words" })}.`,
    `A useful miss: ${words(count)} gone.`,
  ],
  downTo: (left: number) => [
    `That leaves me ${words(left)}.`,
    `Down to ${words(left)}. Hm.`,
    `I still have ${words(left)}.`,
  ],
  fewLeft: (left: number) => [
    `Only ${words(left)} left. Is it warm in here?`,
    `Just ${words(left)} now. I am not worried.`,
    `A mere ${words(left)}. Must you?`,
  ],
  cornered: "Cornered! One word left, and I cannot swap it.",
  oneLeft: "Only one word fits now.",
  /** What a screen reader hears after each guess. */
  spoken: (remark: string, board: string, lives: string) => `${remark} ${board}. ${lives}.`,
};

export const xray = {
  title: "X-ray",
  word: "The host’s word",
  possible: "Still possible",
  host: "Host for the next guess",
  families: "Families of the letter",
  guess: "Guess it",
  willChoose: "will choose",
  willAllow: (host: string, letter: string, count: number) =>
    `The ${host} host will say yes to ${letter}, and keep ${words(count)}.`,
  willDeny: (host: string, letter: string, count: number) =>
    `The ${host} host will say no to ${letter}, and keep ${words(count)}.`,
  chose: <E>(host: string, guess: string, board: E, count: number, before: number) => [
    `For ${guess}, the ${host} host chose `,
    board,
    ` and kept ${format.number(count)} of ${words(before)}.`,
  ],
  all: "Every word that fits",
  words: "Possible words",
  more: "More words",
};

/** The bars that show how a guess splits the words, in the x-ray and the replay. */
export const families = {
  title: "Families",
  miss: "miss",
  held: "has its word",
  more: (count: number) => format.plural(count, { one: "# more family", other: "# more families" }),
  smaller: (count: number) =>
    format.plural(count, { one: "And # smaller one.", other: "And # smaller ones." }),
};

const theHosts = (names: string[]) =>
  `the ${new Intl.ListFormat(locale).format(names)} ${format.plural(names.length, { one: "host", other: "hosts" })}`;

export const replay = {
  loading: "Fetching the host’s notes…",
  none: "No replay here",
  notOver: "The host shows its hand only once the game is over.",
  goOn: "Go on with the game",
  title: <E>(word: E) => ["The hunt for ", word],
  wonUnderPar: (count: number, hosts: string[]) => `Won, ${count} under par, against ${theHosts(hosts)}.`,
  wonOverPar: (count: number, hosts: string[]) => `Won, ${count} over par, against ${theHosts(hosts)}.`,
  wonOnPar: (hosts: string[]) => `Won, on par, against ${theHosts(hosts)}.`,
  wonWithHints: (count: number, hosts: string[]) =>
    `Won, with ${format.plural(count, { one: "# hint", other: "# hints" })}, against ${theHosts(hosts)}.`,
  won: (hosts: string[]) => `Won against ${theHosts(hosts)}.`,
  lost: (hosts: string[]) => `Lost against ${theHosts(hosts)}.`,
  branch: "It was a second try, and does not count.",
  xray: "The x-ray was on, so it does not count.",
  terms: "Par is the misses that even a perfect player cannot always avoid.",
  tryAgain: "Try again from here",
  takesBack: (guess: string) => `Takes back ${guess}. The new game does not count.`,
  fromTheStart: "Starts over on this board. The new game does not count.",
  /** Labels beside a number. */
  misses: (count: number) => format.plural(count, { one: "Miss", other: "Misses" }),
  dodges: (count: number) => format.plural(count, { one: "Switch", other: "Switches" }),
  par: "Par",
  back: "Back",
  next: "Next",
  guesses: "Guesses",
  opening: "The opening",
  place: (step: number, steps: number) => `Guess ${step} of ${steps}`,
  wordsHeld: "The words it held",
  copy: "Copy this replay’s link",
  chart: (counts: number[]) =>
    `Possible words after each guess: ${counts.map((count) => format.number(count)).join(", then ")}`,
  chartCaption: "Possible words after each guess. A hollow dot is a miss.",

  fitted: <E>(count: number, word: E) => [`${words(count)} fitted the board, and the host held `, word, "."],
  fittedUnnamed: (count: number) => `${words(count)} fitted the board.`,
  hit: (guess: string) => `Your ${guess} was a hit.`,
  miss: (guess: string) => `Your ${guess} was a miss.`,
  dropped: <E>(host: string, old: E, next: E) => [`The ${host} host dropped `, old, " for ", next, "."],
  kept: <E>(host: string, word: E) => [`The ${host} host kept `, word, "."],
  swapped: (host: string) => `The ${host} host swapped its word for another.`,
  stayed: (host: string) => `The ${host} host kept its word.`,
  wasBest: "That was the best letter.",
  best: (letter: string) => `The best letter was ${letter}.`,
  cost: (count: number) => `This turn cost you ${misses(count)} against par.`,
  costAtLeast: (count: number) => `This turn cost you at least ${misses(count)} against par.`,
  gained: "The host let you gain on par.",
  costNothing: "Yours cost you nothing.",
  choices: "The host’s choices",
  aboutFamilies:
    "Each guess splits the possible words into families, one for each board that it could make. Step forward to see them.",
  ways: (count: number, guess: string) =>
    `${format.plural(count, { one: "# way", other: "# ways" })} to answer ${guess}`,
  chosen: "chosen",
  othersSecret: "The others stay secret, since they would give away the lesson’s words.",
};

/** What the server refuses during a game, by the problem's code. `reason` is one of `wordCauses`. */
export const refusals = {
  invalid_letter: ({ letter }) => `“${letter}” is not a letter of this game. Pick a key.`,
  invalid_word: ({ word, reason }) => `“${word}” cannot be played: ${reason}.`,
  word_does_not_fit: ({ word, reason }) => `“${word}” does not fit the board: ${reason}. No life was lost.`,
  too_many_words_guessed: ({ limit }) =>
    `This game takes ${format.plural(limit, { other: "# wrong words" })}. Go on with letters.`,
  no_hints_left: "No hints are left.",
  game_not_found: ({ days }) =>
    `No game has this id. A game is deleted ${format.plural(days, { one: "# day", other: "# days" })} after its last move.`,
  challenge_not_found: "There is no challenge here. Its owner may have deleted it.",
  list_deleted: "The owner of this challenge’s word list has deleted it.",
  daily_not_found: ({ date, first, last }) =>
    `There is no puzzle for ${date}. Puzzles run from ${first} to ${last}.`,
  unavailable: "The server could not finish this. Try again.",
} satisfies Refusals;
