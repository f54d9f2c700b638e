/**
 * Everything that the site says, in English. To translate it, copy this file to one named for the language, such as
 * it.ts. docs/translating.md has the steps.
 *
 * - Keep each export, key and parameter. All else is yours: the order of a sentence, its quotation marks, and the
 *   helpers that are not exported. A parameter that your language has no use for takes a `_` before its name.
 * - `${name}` is filled in by the game. A letter or a word that is filled in has no known gender.
 * - `format.plural` picks a form by the language's own rules (zero, one, two, few, many, other), or by an exact number,
 *   as in `{ 0: "none", one: "# word", other: "# words" }`. `#` is the number. In French and Portuguese, `one` covers 0.
 *   Use it for any count, even where English gets by without.
 * - `format.and` and `format.or` join a list.
 * - A sentence in [square brackets] has a link or a styled word inside. Put its parts in any order.
 * - The smallest screen is 320 px wide. A button or a column's heading should be about as short as the English.
 *
 * The host is a crow in a top hat. “I” is the crow: short, dry, a little vain. It speaks to children too.
 * A “miss” is a wrong guess, the “board” is the row of blanks, and “par” is as in golf. The host “switches” when it
 * swaps its word for another. A “challenge” is a game made by someone to send on, and its “owner” is who made it.
 *
 * A page carries only the messages that it uses: the build copies each one's source. So a message is text, a list or
 * an arrow function written in its place, and not one that another function made.
 */

import type { Reasons } from "../../engine/causes.ts";
import type { FileKind } from "../../engine/reader/file-kinds.ts";
import type { Mode, Par } from "../../engine/rules/types.ts";
import { formatsFor } from "./formats.ts";
import type { Refusals } from "./types.ts";

/** The page's `lang`, and this file's name. */
export const lang: string = "en";
/** Whose way of writing numbers, dates and lists to follow. */
export const locale: string = "en-GB";
/** The language's name for itself, in the menu of languages. */
export const ownName: string = "English";
export const format = /* @__PURE__ */ formatsFor(locale);

const misses = (count: number) => format.plural(count, { one: "# miss", other: "# misses" });
const words = (count: number) => format.plural(count, { one: "# word", other: "# words" });
const letters = (count: number) => format.plural(count, { one: "# letter", other: "# letters" });
const hintCount = (count: number) => format.plural(count, { one: "# hint", other: "# hints" });
const dayCount = (count: number) => format.plural(count, { one: "# day", other: "# days" });
const times = (count: number) => format.plural(count, { 1: "once", 2: "twice", other: "# times" });
/** `names` are hosts' `inSentence`. Only an x-ray game has more than one. */
const theHosts = (names: string[]) =>
  format.plural(names.length, {
    one: `the ${format.and(names)} host`,
    other: `the ${format.and(names)} hosts`,
  });
const range = ({ atLeast, atMost }: Par) => (atLeast === atMost ? `${atMost}` : `${atLeast}–${atMost}`);

/** The name of a game that must pass for an ordinary one: what your language calls Hangman. */
export const plainName: string = "Hangman";
export const noScript: string = "This game needs JavaScript.";

/**
 * `name` stands alone in menus and tables, and is the `name` that some messages below take. `inSentence` is never shown
 * alone: it is the `host` or `hosts` of a message, which adds the article and any ending. So it may be a bare stem.
 */
export const hosts: Record<Mode, { name: string; inSentence: string; line: string }> = {
  normal: { name: "Normal", inSentence: "normal", line: "Picks one word and keeps it." },
  helpful: { name: "Helpful", inSentence: "helpful", line: "Switches words to make your guess right." },
  hurtful: { name: "Hurtful", inSentence: "hurtful", line: "Keeps as many words open as it can." },
  evil: { name: "Evil", inSentence: "evil", line: "Says no whenever any word lets it." },
  ruthless: { name: "Ruthless", inSentence: "ruthless", line: "Looks ahead for what will cost you most." },
  sly: { name: "Sly", inSentence: "sly", line: "Switches words often, but not always against you." },
  mystery: { name: "Mystery", inSentence: "mystery", line: "Any but the sly one, in secret. Can you tell?" },
};

/** A page's title, and what a link to it shows in a chat. A page with no title has the site's name. */
export const previews = {
  /** `day` is a date, already written out with its year. */
  puzzle: (day: string) => `Daily puzzle, ${day}`,
  pages: {
    home: { description: "The host may cheat, but it never lies. Corner it, then watch it confess." },
    daily: {
      title: "Daily puzzle",
      description:
        "One board a day, the same for everyone, against the most ruthless host. Can you make par?",
    },
    /** `game` and `room` must not hint at cheating. */
    game: { description: "Find the word, a letter at a time." },
    room: { description: "Join the room, and find the word together." },
    challenge: { description: "You are challenged to find the word." },
    replay: {
      title: "A replay",
      description: "Step through a game, and see what the host was holding at every guess.",
    },
    builder: {
      title: "Make your own",
      description:
        "Turn a word or a spelling list into a game, with a link, a QR code and a widget for your site.",
    },
    owner: { title: "Your challenge", description: "Its link, its results and its words." },
    join: {
      title: "Join a room",
      description: "Type the code from the big screen, and take on the crow together.",
    },
    cheat: {
      title: "You cheat",
      description: "The crow guesses, and you answer. Cheat all you like, but do not get caught in a lie.",
    },
    missing: {
      title: "No such page",
      description: "The link may be mistyped, or its owner may have deleted it.",
    },
  },
  /** What the preview's picture shows, for those who cannot see it. */
  pictures: {
    gallows: "A crow in a top hat, perched on a gallows",
    balloons: "A crow in a top hat, beside a bunch of balloons",
  },
};

/** Around the game, on the site's own page. */
export const page = {
  loading: "Thinking of a word…",
  cannotOpen: "This game cannot be opened",
  newGame: "Play a new game",
  listGone: "Your words are gone, so I have one of my own.",
  daily: (date: string) => `Daily puzzle, ${format.date(date)}`,
  /** One line above the board, of up to 45 characters. */
  branch: "Another try. It counts in no statistics.",
  /** Links to yesterday's puzzle. */
  finishLast: "Finish the last one",
  today: "Today’s puzzle",
  tryToday: "Try today’s puzzle",
  playMore: "Play other words",
  nextWord: "Next word",
  streak: (days: number) => format.plural(days, { one: "Streak: # day.", other: "Streak: # days." }),
  midnight: "A new puzzle comes at midnight.",
};

/** Each kind of day has a mark of up to six letters under its number, and what a screen reader says. */
export const archive = {
  button: "Archive",
  title: "Daily puzzles",
  lead: "A tick is a win, with your misses. An old puzzle does not count towards the streak.",
  month: (month: string) =>
    new Date(month).toLocaleDateString(locale, { month: "long", year: "numeric", timeZone: "UTC" }),
  won: {
    mark: (count: number) => `✓ ${count}`,
    spoken: (date: string, count: number) => `${format.date(date)}: won with ${misses(count)}`,
  },
  lost: { mark: () => "lost", spoken: (date: string) => `${format.date(date)}: lost` },
  begun: { mark: () => "begun", spoken: (date: string) => `${format.date(date)}: begun` },
  unplayed: { mark: () => "", spoken: (date: string) => `${format.date(date)}: not played` },
};

export const unloaded = {
  text: "Part of the page did not load. Reload once you are online: your game is kept.",
  reload: "Reload",
};

export const missing = {
  title: "There is no such page",
  text: "The link may be mistyped, or its owner may have deleted it.",
};

export const help = {
  button: "Help",
  title: "How to play",
  /** Each is a lead in bold, and the rest of its paragraph. */
  points: [
    ["Find the word, a letter at a time.", "Type or tap. A wrong letter or a wrong word costs a life."],
    [
      "The host may cheat, but it never lies.",
      "It keeps every word that fits the board, and can swap its own for any of them. At the end it shows you each swap.",
    ],
    [
      "You can still corner it.",
      "Par is the number of misses that even a perfect player cannot always avoid. Unless you change the lives, you get enough to win.",
    ],
  ],
  /** One more point, where Settings has the x-ray. */
  xray: ["Want to watch it work?", "Turn on the x-ray in Settings."],
  more: <E>(builderLink: (text: string) => E, apiLink: (text: string) => E) => [
    builderLink("Make a game of your own words"),
    ", or play from a script with ",
    apiLink("the API"),
    ".",
  ],
};

/** The fields that the settings and the builder share. */
export const fields = {
  host: "Host",
  /** The three hosts offered first, under friendlier names. */
  leading: {
    helpful: { name: "Kind", line: "The helpful host switches words to make your guess right." },
    normal: { name: "Fair", line: "The normal host picks one word and keeps it." },
    sly: { name: "Sly", line: "The sly host switches words often, but not always against you." },
  },
  moreHosts: "Tougher hosts, and a mystery",
  par: "“Enough to win” is always more than par: the misses that even a perfect player cannot always avoid.",
  lives: "Lives",
  /** Options in a menu of up to 18 characters, as are `pictures` and `themes`. */
  enough: "Enough to win",
  unlimited: "Unlimited",
  lifeCount: (count: number) => format.plural(count, { one: "# life", other: "# lives" }),
  picture: "Picture",
  pictures: { gallows: "Gallows", balloons: "Balloons (gentle)" },
  theme: "Theme",
  themes: { auto: "Like the device", light: "Light", dark: "Dark" },
};

export const settings = {
  title: "Settings",
  language: "Language",
  browserLanguage: "Like the browser",
  languageLater: "The language changes once you are online.",
  list: "Word list",
  /** Shown only on a page in another language. */
  englishLists: "The built-in lists are in English. For other words, make a game of your own.",
  /** The built-in lists. */
  lists: { common: "Common words", easy: "Easy words", everyday: "Everyday words", full: "Full dictionary" },
  sized: (name: string, count: number) => `${name} (${format.number(count)})`,
  reveal: "Letters shown",
  /** Options of `reveal`, for 0 to 3 letters. */
  shown: (count: number) => format.plural(count, { 0: "None", other: "# to start" }),
  shortest: "Shortest word",
  longest: "Longest word",
  /** Any length. */
  any: "Any",
  letters: (count: number) => format.plural(count, { one: "# letter", other: "# letters" }),
  parOfLength: (length: number, par: Par) =>
    `On an empty board of ${length}, par is ${range(par)}: the misses that even a perfect player cannot always avoid.`,
  /** A noun: the count of possible words. */
  count: "Count",
  countLine: "Show how many words are still possible. Not with a mystery host.",
  xrayLine: "See the host’s hand as you play. Not with a mystery host.",
  fromNextGame: "That applies from the next game. This one keeps its rules.",
  start: "Start a new game",
};

export const keyOrder = {
  label: "Keys in alphabetical order",
  line: "For young children who do not know a keyboard yet.",
};

export const statistics = {
  title: "Statistics",
  streak: "Daily streak",
  best: "Best streak",
  dailies: "Dailies played",
  /** How often the player told rightly whether a mystery host cheated. */
  mysteries: "Mysteries called",
  /** Five columns across a phone: keep each word to about eight letters. `run` is wins in a row. */
  columns: { host: "Host", played: "Played", won: "Won", misses: "Misses a game", run: "Best run" },
  beaten: "✓ Beaten",
  hostsBeaten: (count: number, all: number) => `You have beaten ${count} of the ${all} hosts.`,
  local: "These are kept in this browser only.",
  export: "Export",
  /** Of a downloaded file. */
  fileName: "hangman-statistics",
  import: "Import",
  imported: "Imported, and added to what was here.",
  nothingNew: "Everything in that file was already counted.",
  guessed:
    "That file does not name its browser. It looks like games already here, so I added only what is new.",
  otherGames: "No, they are other games",
  tooLarge: "That is more than this browser can keep. Nothing was changed.",
  tooNew: "That file comes from a later version of the game. Nothing was changed.",
  notExport: "That file is not an export of these statistics. Nothing was changed.",
};

export const common = {
  name: "Cheating Hangman",
  /** The name again, on two lines of up to ten letters in a phone's header. */
  logo: <E>(italic: (text: string) => E) => [italic("Cheating"), " Hangman"],
  /** Said once, above the first board, on a page in another language. One short line. */
  englishWords: "The words are in English.",
  /** Names the header's links to a screen reader. */
  site: "Site",
  /** In the header, one short word each. `play` is also a button, and `make` leads to making a game. */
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
  /** In the place of one of `wordCauses`. */
  unknownCause: "it cannot be used",
  /** As in `hosts`. */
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
  /** Names a hidden field to a screen reader. */
  typeLetter: "Type a letter",
  rightKey: (letter: string) => `${letter}, right`,
  wrongKey: (letter: string) => `${letter}, wrong`,
  wrongGuesses: "Wrong guesses:",
  /** The lives, par, the host and the count share two lines on a phone. */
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
  /** The host is down to one word. */
  corneredStamp: "Cornered!",
  /** A hint suggests a letter. `hints`, `guessWord` and `giveUp` share one row: about 34 characters in all. */
  hint: "Hint",
  hints: (left: number) => `Hint (${left})`,
  /** A clue describes the word, so it needs another name than a hint. */
  clue: "Clue",
  showClue: "Show the clue",
  spokenClue: (clue: string) => `Clue: ${clue}`,
  guessWord: "Guess the word",
  wholeWord: "The whole word",
  /** In the empty field, which is ten letters wide on a small phone. */
  yourWord: "Your word",
  /** A verb. It shares a row with the field and `cancel`. */
  guess: "Guess",
  cancel: "Cancel",
  giveUp: "Give up",
  confirm: "Yes, give up",
  keepPlaying: "Keep playing",

  /**
   * From here on the crow speaks, in a bubble of about 100 characters. `hit`, `miss` or `wrongWord` is followed by an
   * aside, and perhaps by `careful` or `lost`.
   *
   * The first thing said. A `gift` is the sentence `given`, where letters show from the start.
   */
  word: (gift = "Pick a letter.") => `I have a word in mind. ${gift}`,
  phrase: (gift = "Pick a letter.") => `I have a phrase in mind. ${gift}`,
  cheats: (gift = "Pick a letter.") =>
    `I cheat by swapping words, but I never lie. Corner me if you can. ${gift}`,
  helps: (gift = "Pick a letter.") => `I cheat by swapping words to help you, and I never lie. ${gift}`,
  given: (letters: string[]) =>
    format.plural(letters.length, {
      1: `The ${letters[0]} is free.`,
      other: `${format.list(letters)} are free.`,
    }),
  /** In the place of a gift, where accented letters have no keys: “A” and “Ä”. */
  accents: (key: string, accented: string) => `Pick a letter: ${key} finds ${accented} too.`,
  branched: "A second try, then. Where were we?",
  resumed: "Now, where were we?",
  clueGiven: "Since you ask so nicely.",
  noClue: "This word has no clue. You are on your own.",
  suggest: (letter: string) => `If I were you, I would try ${letter}.`,
  /** “Free”: it costs no life. */
  repeated: (guess: string) => `You already tried ${guess}. That one is free.`,
  hit: (guess: string, places: number) =>
    format.plural(places, { 1: `Yes, ${guess}.`, other: `Yes, ${guess} in # places.` }),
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
  /** A button beside the chosen letter. */
  guess: "Guess it",
  /** A tag on the family that the host will choose. */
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
  /** Tags on a bar: the guess would be wrong, and the host's present word is in this family. */
  miss: "miss",
  held: "has its word",
  more: (count: number) => format.plural(count, { one: "# more family", other: "# more families" }),
  smaller: (count: number) =>
    format.plural(count, { one: "And # smaller one.", other: "And # smaller ones." }),
};

export const replay = {
  loading: "Fetching the host’s notes…",
  none: "No replay here",
  notOver: "The host shows its hand only once the game is over.",
  goOn: "Go on with the game",
  title: <E>(word: E) => ["The hunt for ", word],
  /** Of the player, with `count` misses fewer or more than par. */
  wonUnderPar: (count: number, hosts: string[]) => `Won, ${count} under par, against ${theHosts(hosts)}.`,
  wonOverPar: (count: number, hosts: string[]) => `Won, ${count} over par, against ${theHosts(hosts)}.`,
  wonOnPar: (hosts: string[]) => `Won, on par, against ${theHosts(hosts)}.`,
  wonWithHints: (count: number, hosts: string[]) =>
    `Won, with ${hintCount(count)}, against ${theHosts(hosts)}.`,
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
  /** The step before the first guess. */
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
  /** `wasBest` or `best` is followed by one of the four after them. */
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
  /** A tag on the family that the host chose. */
  chosen: "chosen",
  othersSecret: "The others stay secret, since they would give away the lesson’s words.",
};

/** What the server refuses during a game, by the problem's code. Dates are as 2026-12-31. `reason` is one of `wordCauses`. */
export const refusals = {
  invalid_letter: ({ letter }) => `“${letter}” is not a letter of this game. Pick a key.`,
  invalid_word: ({ word, reason }) => `“${word}” cannot be played: ${reason}.`,
  word_does_not_fit: ({ word, reason }) => `“${word}” does not fit the board: ${reason}. No life was lost.`,
  too_many_words_guessed: ({ limit }) =>
    `This game takes ${format.plural(limit, { other: "# wrong words" })}. Go on with letters.`,
  no_hints_left: "No hints are left.",
  game_not_found: ({ days }) =>
    `No game has this id. A game is deleted ${dayCount(days)} after its last move.`,
  challenge_not_found: "There is no challenge here. Its owner may have deleted it.",
  list_deleted: "The owner of this challenge’s word list has deleted it.",
  daily_not_found: ({ date, first, last }) =>
    `There is no puzzle for ${format.dateWithYear(date)}. Puzzles run from ${format.dateWithYear(first)} to ${format.dateWithYear(last)}.`,
  unavailable: "The server could not finish this. Try again.",
} satisfies Refusals;

const switchCount = (count: number) => format.plural(count, { 1: "One switch", other: "# switches" });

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
  hints: hintCount,
  branch: "A second try, so it does not count.",
  xray: "With the x-ray on, so it does not count.",
  /** The credit after a definition. */
  wordNet: "(WordNet, Princeton University)",
  run: (wins: number) => `${format.number(wins)} wins in a row.`,
  takeOn: (host: string) => `Take on the ${host} host`,
  /** These two and `share.button` share a row. `replay` is a noun: the game, step by step. */
  playAgain: "Play again",
  replay: "Replay",

  loading: "The host clears its throat…",
  askAgain: "Ask again",
  question: "Was it cheating?",
  ask: "Give your verdict, and the host will show its hand.",
  accuse: "It cheated",
  acquit: "It played fair",
  /** The crow's stamps on the player's verdict: right, right in spirit, wrongly trusting, wrongly accusing. */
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
    `I switched when you tried ${format.and(guesses)}. From what? You will meet those words soon enough.`,
  notHeld: (guesses: string[]) => `You also tried ${format.and(guesses)}, which I was not holding.`,

  skip: "Skip",
  watchAgain: "Watch again",
  /** Captions above the word that the host holds, which some of them lead into. */
  atFirst: "At first I was thinking of…",
  tried: (guess: string) => `You tried ${guess}…`,
  switched: (guess: string) => `You tried ${guess}, so I switched to`,
  slipped: (guess: string) => `You tried ${guess}, so I slipped away to`,
  ended: (switches: number, others: number) =>
    others
      ? `${switchCount(switches)} later I ended on this, with ${words(others)} still up my sleeve`
      : `${switchCount(switches)} later I ended on this`,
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
  /** In the place of a lesson's word that the pupil has yet to play. */
  hidden: "a word to come",
  left: (count: number) => `${words(count)} left`,
};

/** The guess most worth taking back. Of `possible` words that fitted the board, it ruled out `count`. */
export const advice = {
  costliest: (guess: string) => `Your costliest guess: ${guess}`,
  longShot: (guess: string) => `A long shot: ${guess}`,
  letterOdds: (count: number, possible: number) =>
    count
      ? `It was in ${format.number(count)} of the ${words(possible)} that fitted.`
      : format.plural(possible, {
          2: "It was in neither of the # words that fitted.",
          other: "It was in none of the # words that fitted.",
        }),
  wordOdds: (count: number, possible: number) =>
    count ? `It was just one of ${words(possible)} that fitted.` : "It was not among my words.",
  cornered: "You had me cornered: only one word still fitted.",
  /** Follows the odds. The crow lost `count` of its words. */
  wasted: (count: number) =>
    format.plural(count, {
      0: "So it cost you a miss, and me nothing.",
      1: "I lost that one, but the rest were just as hard to catch.",
      other: "I lost those, but the rest were just as hard to catch.",
    }),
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
  /** `played` is 2 or more. */
  turnout: (played: number, won: number) =>
    won === played
      ? `${format.number(played)} have played, and all won.`
      : format.plural(won, {
          0: `${format.number(played)} have played, and none won.`,
          other: `${format.number(played)} have played, and # won.`,
        }),
  best: "Yours is the best score so far.",
  jointBest: "Nobody has done better than you.",
  /** By `count` players. */
  ahead: (count: number) => `You were beaten by ${format.number(count)}.`,
  /** On and under narrow bars: up to six letters each. */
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
    format.plural(names.length, { one: `${format.and(names)} host`, other: `${format.and(names)} hosts` }),
  won: { plain: "Won", xray: "Won with the x-ray on", branch: "Won on a second try" },
  lost: { plain: "Lost", xray: "Lost with the x-ray on", branch: "Lost on a second try" },
  /** “It” is the host. */
  changed: (count: number) => `It changed its word ${times(count)}.`,
};

/** Playing a challenge. Its reader may be six years old. */
export const lesson = {
  /** `rounds` is the number of words, or `null` where they have no end. */
  lead: (rounds: number | null) =>
    rounds
      ? format.plural(rounds, {
          one: "You are challenged to find one word.",
          other: "# words to find, a letter at a time.",
        })
      : "Find the word, a letter at a time.",
  /** In place of `lead`, where a friend gave their name. */
  sentBy: <E>(name: E) => [name, " challenges you to find one word."],
  nickname: "Nickname (you can skip it)",
  kept: (days: number) =>
    `Only your nickname and results are kept. They are erased ${dayCount(days)} after your last game.`,
  keptAndShown: (days: number) =>
    `Only your nickname and results are kept. Other players see your score. All is erased ${dayCount(days)} after your last game.`,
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
  /** Of one word. */
  result: (isWon: boolean, missCount: number, hints: number) => {
    if (!isWon) return "Not found";
    return hints ? `Found, ${misses(missCount)}, ${hintCount(hints)}` : `Found, ${misses(missCount)}`;
  },
  practise: (count: number) =>
    format.plural(count, { one: "Practise the missed word", other: "Practise the # missed words" }),
  practiceIsFree: "Practice does not change your result.",
  /** A small label beside the picture, as `progress` is. */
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
  /** Five columns across a phone: keep each to about eight letters. `place` is the rank. */
  columns: { place: "Place", name: "Player", won: "Found", misses: "Misses", hints: "Hints" },
  yes: "Yes",
  no: "No",
  wins: (wins: number, played: number) => `${format.number(wins)} of ${format.number(played)}`,
  more: (count: number) => format.plural(count, { one: "And # more player.", other: "And # more players." }),
  you: "You",
  youNamed: (name: string) => `${name} (you)`,
  /** Who sent the challenge, of either sex. */
  sender: "The challenger",
  nameless: "No name",
  ahead: "You beat the challenger.",
  behind: "The challenger did better.",
  level: "A dead heat.",
  /** “It” is the host. */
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

export const builder = {
  lead: "Your words, my tricks. Make a game to send to a friend or a whole class.",
  list: "A list of words",
  /** Of the words, and not of the page. */
  language: "Language",
  enye: "I see an ñ. Is this Spanish? Then Ñ gets a key of its own. In English, N plays it.",
  spanish: "It is Spanish",
  english: "It is English",
  title: "Title",
  exampleTitle: "This week’s spelling",
  makeLink: "Make the link",
  cancel: "Cancel",
  addFirst: "Add a word or two first.",
  unread: "Some words have not been read: see above.",
  lookFirst: "I was unsure of some lines. Look them over above, then press again.",
  mendFirst: "Mend the rows marked in red first, or leave them out.",
  answerFirst: "Say first whether the words are Spanish.",
  tooMany: (limit: number, over: number) =>
    `The table holds ${words(limit)}. Remove ${format.number(over)}, or choose one file with them all.`,
};

export const oneWord = {
  title: "Guess my word",
  secret: "Secret word",
  clue: "Clue, if you like",
  cheat: "Let the host cheat",
  typeFirst: "Type a word or a phrase first.",
};

/** Pasting words, or choosing a file. */
export const reading = {
  paste: "Paste your words, or drop a file: text, CSV or Excel",
  /** Shown in the empty box. Keep “ - ” between a word and its clue, and the last line without one. */
  example: "habitat - where an animal lives\npredator - it hunts others\nfood chain",
  add: "Add to the table",
  chooseFile: "Choose a file",
  myWords: "My words",
  sending: "Sending the words…",
  reading: "Reading the words…",
  read: (count: number, file?: string) =>
    file ? `Read ${words(count)} from ${file}.` : `Read ${words(count)}.`,
  wordColumn: "Words from",
  clueColumn: "Clues from",
  column: (column: number, sample: string) => `Column ${column}: ${sample}`,
  allColumns: "Every column",
  noClues: "No column",
  chooseLanguage: "Choose the language",
  looksRight: "It looks right",
  /** `doubt` is a whole sentence, from the end of `lineCauses`. */
  doubtAt: (line: number, text: string, doubt: string) => `Line ${line}, “${text}”. ${doubt}`,
  skippedLines: "Lines left out",
  skipped: (count: number) => format.plural(count, { one: "# line left out", other: "# lines left out" }),
  skippedSome: (count: number, shown: number) =>
    `${format.number(count)} lines left out, the first ${shown} here`,
  skippedLine: <E>(line: number, text: E, faint: (text: string) => E, reason: string) => [
    `Line ${line}: `,
    text,
    " ",
    faint(`(${reason})`),
  ],
  /** Adds a line that was left out. */
  addBack: "Add it",
  sized: (name: string, count: number) => `${name}: ${words(count)}`,
  tooMany: (limit: number) =>
    `The table holds ${format.number(limit)}, so this is uploaded whole when you save, and played without clues.`,
  setAside: (count: number) =>
    format.plural(count, {
      one: "The table’s word is set aside.",
      other: "The table’s # words are set aside.",
    }),
  useTable: "Use the table instead",
  backToTable: "Back to the table.",
};

/** The table of words and clues. */
export const table = {
  title: "Words and clues",
  word: "Word",
  clue: "Clue",
  wordAt: (place: number) => `Word ${place}`,
  clueAt: (place: number) => `Clue ${place}`,
  removeAt: (place: number) => `Remove word ${place}`,
  wordPlaceholder: "Type a word",
  cluePlaceholder: "No clue",
  unplayable: (reason: string) => `This cannot be played: ${reason}.`,
  repeated: (place: number) => `This is word ${place} again.`,
  noWord: "This clue has no word.",
  longClue: (limit: number) => `Shorten the clue to ${limit} characters.`,
  /** A button that takes the suggested words. */
  use: (names: string[]) => `Use ${format.list(names.map((name) => `“${name}”`))}`,
  leaveOut: "Leave it out",
  keep: "Keep it",
  join: "Add it to the clue above",
  joined: (word: string) => `Added “${word}” to the clue above.`,
  size: (count: number) => `The table has ${words(count)}.`,
  toCheck: (count: number) => format.plural(count, { one: "Check # row", other: "Check # rows" }),
  added: (word: string) => `Added “${word}”.`,
  removed: (word: string) => (word ? `Removed “${word}”.` : "Removed a row."),
  replaced: (word: string) => `Replaced “${word}”.`,
  undo: "Undo",
  onlyThese: "Keep only the new words",
  othersRemoved: "Removed the earlier words.",
  clear: "Empty the table",
  cleared: "The table is empty.",
  everyday: "No words? Use everyday English",
};

/** How a lesson is played. */
export const rules = {
  clues: "Clues",
  /** Of clues. */
  clueRules: { shown: "Shown", "on-request": "On request", hidden: "Hidden" },
  more: "Lives, picture and more",
  rounds: "Each player gets",
  /** Options that complete `rounds`. */
  everyWord: "Every word once",
  asManyAsLiked: "As many as they like",
  someWords: (count: number) => words(count),
  noEnd: "Words without end",
  /** The players choose their own picture. */
  theirPicture: "Their own choice",
  conceal: "Keep the cheating a secret",
  concealLine: "The link says only “Hangman”. The host owns up at the end.",
  standings: "Let players see each other’s scores",
  standingsLine: "Anyone with the link sees nicknames, wins and misses.",
};

/** How much the host can cheat. In a lesson, each follows the line that describes the host. */
export const cheating = {
  never: "Choose another host if you want cheating.",
  rule: "It can switch only between words of the same length and shape, with the same clue if one shows.",
  withList: "It can switch among all the list’s words of the same length and shape.",
  noRivals: "But here it cannot cheat: no two of your words could be swapped on the same board.",
  pinned: (count: number, all: number) =>
    `But here it cannot cheat: each clue pins its word. With clues hidden or on request, it could on ${format.number(count)} of your ${words(all)}.`,
  room: (count: number, all: number, most: number) =>
    `It has room to cheat on ${format.number(count)} of your ${words(all)}, among ${format.number(most)} at most, and fewer as a player uses them up.`,
  untilAsked: "Once a clue is asked for, it must keep to that clue.",
  keepsYours: "As it is, the host keeps your word.",
  swapsYours: "It may swap yours for an everyday English word as long, so the game may end on another word.",
  cluePins: "It cannot: the clue pins your word. Leave the clue out to let it.",
  onlyEnglish: "It cannot: it knows only English words to swap yours for.",
  noLookalike: "It cannot: it knows no other word of this length and shape.",
};

/** "Made in this browser". */
export const owned = {
  title: "Made in this browser",
  line: "Each leads to its link, its results and its words.",
  showAll: "Show them all",
  oneWord: (title: string, word: string) => `${title}: ${word}`,
  /** Names an untitled lesson by its first words. */
  sample: (first: string[], hasMore: boolean) => `${first.join(", ")}${hasMore ? "…" : ""}`,
  rematch: "A challenge to a friend",
  untitled: "A challenge",
  facts: (isList: boolean, date?: string, size?: number) =>
    [
      isList && "Word list",
      date && format.date(date),
      size === 0 ? "its words were deleted" : size && words(size),
    ]
      .filter(Boolean)
      .join(" · "),
  listWarning: "Links and widgets that use this list will stop working.",
};

/** The owner's page. */
export const owner = {
  ready: "Your link is ready.",
  /** `name` is a host's. */
  facts: (size: number, name: string, isSecret: boolean) =>
    isSecret ? `${words(size)} · ${name} host, in secret` : `${words(size)} · ${name} host`,
  cannotOpen: "This page cannot be opened",
  wrongKey:
    "It needs the whole private link, with the key that follows the “#”. Copy that again from where you kept it.",
  listGone: "Its word list has been deleted, so nobody can play it. Edit it to give it words, or delete it.",
  makeAnother: "Make a game",

  playersLink: "The players’ link",
  copyLink: "Copy the link",
  project: "Show on a projector",
  qrCode: "The link as a QR code",
  saveCode: "Save the code",
  codeFileName: "hangman-qr",
  onlyHere:
    "This link works only on this computer. For other devices, open this page at the server’s network address.",

  private: "Your private link",
  privateLine:
    "This page’s address opens it on any computer. Keep it from your players: whoever has it can see the words and results, edit and delete.",
  copyPrivate: "Copy the private link",
  remember: "List it in this browser",
  listedHere: "It is listed under Make in this browser. Keep the link too: nobody can recover it.",
  notListedHere: "It is not listed in this browser.",

  edit: "Edit",
  editing: "Edit your game",
  editLine:
    "The link and the results stay. Everyone gets a word that you mend or add, and one that is gone no longer counts. A game in progress is finished as it was.",
  save: "Save the changes",
  discard: "Discard them",
  saved: "Saved. The same link now plays the new version.",
  copy: "Copy for another class",
  copyLine: "The copy has the same words and rules, with a link and results of its own.",
  makeCopy: "Make the copy",
  delete: "Delete",
  deleteTitle: (name: string) => `Delete “${name}”?`,
  deleteWarning: "Its link and widgets will stop working, and its results will be erased.",
  deleteForGood: "Delete for good",
  deleted: "Deleted",
  deletedLine: "The game and its results are gone.",
};

const missesAndHints = (missed: number, hints: number) =>
  hints ? `${misses(missed)} and ${hintCount(hints)}` : misses(missed);

export const results = {
  title: "Results",
  table: "The table of results",
  loading: "Fetching the results…",
  nobody: "Nobody has played yet. Results appear here by themselves.",
  summary: (count: number, done: number) =>
    `${format.plural(count, { one: "# player", other: "# players" })}, ${format.number(done)} finished.`,
  /** `names` are words. */
  hardest: (names: string[]) => `Hardest so far: ${format.list(names)}.`,
  player: "Player",
  played: "Played",
  won: "Won",
  score: "Score",
  word: "Word",
  noName: "No name",
  you: "You",
  namesake: (name: string, count: number) => `${name} (${count})`,
  /** The row of someone's races in a live room. */
  live: (name: string) => `${name} (live)`,
  /** Beside a word that has been mended or removed since it was played. */
  withdrawn: "not counted",
  playing: "Still playing",
  progress: (played: number, rounds: number | null) =>
    rounds === null ? `${played}` : `${played} of ${rounds}`,
  /** Under a word: how many of its games were lost. */
  lostBy: (lost: number, played: number) => `${lost} of ${played} lost`,
  game: (isWon: boolean, missed: number, hints: number) =>
    isWon ? `Won with ${missesAndHints(missed, hints)}` : `Lost with ${missesAndHints(missed, hints)}`,
  mark: (isWon: boolean, missed: number, hints: number) =>
    `${isWon ? "✓" : "✗"} ${missed}${hints ? "*" : ""}`,
  legend: "The hardest words come first. ✓ is won and ✗ lost, with the number of misses. * took a hint.",
  someWords: (count: number) => `These are the hardest ${count}: the download has them all.`,
  refresh: "Refresh",
  download: "Download for Excel",
  fileName: (name: string) => `${name} - results`,
  remove: "Remove",
  removeName: (name: string) => `Remove ${name}`,
  removeTitle: (name: string) => `Remove “${name}”?`,
  removeWarning: "Their nickname and results will be erased. They can start again from the link.",
  privacy: (days: number) =>
    `Only a nickname and results are kept of each player, and they are erased ${dayCount(days)} after that player’s last game.`,
};

/** The results as a file for a spreadsheet. */
export const csv = {
  /** What Excel expects between cells: ";" wherever decimals are written with a comma. */
  separator: ",",
  /** `number` is the row's. */
  columns: { number: "No", name: "Name", played: "Played", won: "Won", misses: "Misses", hints: "Hints" },
  won: (missed: number, hints: number) =>
    hints ? `won, ${misses(missed)}, ${hintCount(hints)}` : `won, ${misses(missed)}`,
  lost: (missed: number, hints: number) =>
    hints ? `lost, ${misses(missed)}, ${hintCount(hints)}` : `lost, ${misses(missed)}`,
};

export const embedding = {
  title: "Try it, and embed it",
  preview: "Preview of your game",
  line: "Your tries here count in no results. The snippet plays the same game as the link, and follows your edits.",
  language: "Language of the page",
  visitorsOwn: "The visitor’s own",
  asTheLink: "As the link",
  /** A colour. */
  accent: "Accent",
  kind: "Kind of snippet",
  kinds: { frame: "Plain iframe", element: "Self-sizing" },
  snippet: "Snippet for your site",
  copy: "Copy the snippet",
};

/** What it refuses when a game is being made, in the builder or the widget. */
export const setupRefusals = {
  invalid_word: ({ word, reason }) => `The answer “${word}” cannot be played: ${reason}.`,
  invalid_field: "Something that was entered is too long, or cannot be used.",
  list_not_found: "There is no such list. It may have been deleted.",
  no_words_of_length: ({ lengths }) =>
    `The list has no words of that length. Its lengths are ${format.list(lengths)}.`,
  unsupported_language: ({ tag }) => `There is no keyboard for “${tag}”.`,
  too_many_words: ({ limit, line }) => `A list holds up to ${words(limit)}. Line ${line} is past that.`,
  body_too_large: ({ bytes }: { bytes: number }) =>
    `That is over ${format.number(bytes / 2 ** 20, { maximumFractionDigits: 2 })} MB, the most that a list may be.`,
  unreadable_body: "The upload broke off before its end. Try again.",
  wrong_token: "This is not its owner’s key.",
  rate_limited: ({ seconds = 60 }) =>
    `Too much has come from this address. Try again in ${format.plural(seconds, { one: "# second", other: "# seconds" })}.`,
} satisfies Refusals;

/** Why a word cannot be played. Each follows a colon or stands in brackets. */
export const wordCauses = {
  too_long: ({ limit }) => `longer than ${limit} characters`,
  holds_blank: () => "holds “_”, which marks a blank",
  unprintable: () => "holds a control or unreadable character",
  foreign_letter: ({ character }) => `“${character}” is not in the language's alphabet`,
  no_letters: () => "has no letters",
  /** A `place` is a position in the word, from 1. */
  other_length: ({ length, board }) =>
    `it has ${format.plural(length, { one: "# character", other: "# characters" })} and the board has ${board}`,
  place_taken: ({ place, character }) => `place ${place} shows “${character}”`,
  place_needs_letter: ({ place }) => `place ${place} hides a letter of the alphabet`,
  wrong_letter: ({ character }) => `“${character}” is a wrong letter`,
  would_show: ({ place, character }) => `“${character}” would already show in place ${place}`,
} satisfies Partial<Reasons>;

/** Why else a line of a list is left out, and then, as whole sentences, the doubts about what was read. */
export const lineCauses = {
  duplicate: ({ line }) => `duplicate: plays the same as a word on line ${line}`,
  title: () => "a title",
  ends_in_colon: () => "a title: it ends in a colon",
  header: () => "a header",
  comment: () => "a comment or heading",
  separator_line: () => "names the separator",
  line_break: () => "holds a line break",
  holds_separator: () => "holds a separator, so it may be several words",
  unmatched_quote: () => "has an unmatched quotation mark",
  spreadsheet_error: () => "a spreadsheet error",
  web_address: () => "a web address",
  garbled: () => "its accents are garbled: save the file as UTF-8",
  rest_of_row: () => "the rest of a very long row",
  empty_cell: ({ column }) => `has nothing in column ${column}`,
  cell_without_letters: ({ column }) => `has no letters in column ${column}`,
  other_column: ({ column, wordColumn }) =>
    `column ${column} is left out, here and below: the words are in column ${wordColumn}`,
  other_sheet: () => "another sheet: only the first with anything in it is read",
  not_a_string: () => "not a word in quotation marks",
  outside_array: () => "outside the array of words",

  maybe_heading: () => "This looks like a heading, not a word to guess.",
  maybe_wrapped: () => "This looks like the end of the line above, not a word to guess.",
  maybe_field: ({ name }) => `This looks like the “${name}” of a word, not a word to guess.`,
  maybe_total: () => "This looks like the table's total, not a word to guess.",
  maybe_several: () => "This looks like several words. As it stands, it plays as one.",
  maybe_clue: () => "This looks like a word and its clue. As it stands, all of it must be guessed.",
  has_brackets: () => "As it stands, the part in brackets must be guessed too.",
  number_left_out: () => "I left out the number beside this. It may be part of the name.",
  clue_cut: ({ limit }) => `This clue was too long, so I cut it to ${limit} characters.`,
  encoding: ({ encoding }) =>
    `The file does not say how its letters are stored, so I took them as Western European (${encoding}). If the accents look wrong, choose the list's language.`,
  unclear_column: ({ column }) => `It is not clear which column holds the words. I took column ${column}.`,
} satisfies Partial<Reasons>;

const notJson = (why: string) => `The file is not valid JSON: ${why}. A list looks like ["cat", "dog"].`;

/** Why a whole file cannot be read. */
export const fileCauses = {
  unknown_encoding: () =>
    "The file is not UTF-8, and its letters do not read as Western European ones. Choose its language above, or save it again as “UTF-8” or “CSV UTF-8”.",
  unclosed_quote: ({ line, text }) =>
    `Line ${line}, “${text}”, opens a quotation mark that is not closed. Close it or remove it.`,
  json_unclosed: () => notJson("a bracket or a quotation mark is never closed"),
  bad_json: ({ text }) => notJson(`it goes wrong at “${text}”`),
  damaged_workbook: () => "The workbook or ZIP file is damaged or cut short. Save it again as .xlsx or CSV.",
  workbook_too_large: ({ megabytes }) =>
    `The workbook unpacks to more than ${megabytes} MB. Save the words as CSV instead.`,
} satisfies Partial<Reasons>;

export const fileRefusals = {
  unreadable: "This file cannot be read as a word list. Choose plain text, CSV, JSON or an .xlsx workbook.",
  empty: "The list is empty.",
  nothingPlayable: (line: number, text: string, reason: string) =>
    `Nothing could be played; line ${line}, “${text}”: ${reason}.`,
  oneOnEachLine: "Put one word or phrase on each line, or commas between them.",
  /** `language` is the browser's name for one, such as “English”. */
  chooseLanguage: (language: string) =>
    `It was read as ${language}. If that is wrong, choose its language above. Scripts such as Chinese have no keyboard.`,
};

/** If “which” would have to agree with `kind`, make two sentences of it. */
const notAList = (kind: string, remedy: string) =>
  `This is ${kind}, which cannot be read as a word list. ${remedy}`;
const COPY_OUT = "Copy the words out of it and paste them, or save them as plain text (.txt).";
const SAVE_SHEET = "Save it as .xlsx or CSV and send that.";
const UNPACK = "Unpack it and send the word list inside.";
const TYPE_OUT = "Type or paste the words as text.";

/** Files that hold no list, and what to do about each. */
export const fileKinds: Record<FileKind, () => string> = {
  pdf: () => notAList("a PDF", COPY_OUT),
  png: () => notAList("a PNG image", TYPE_OUT),
  jpeg: () => notAList("a JPEG image", TYPE_OUT),
  gif: () => notAList("a GIF image", TYPE_OUT),
  webp: () => notAList("a WebP image", TYPE_OUT),
  tiff: () => notAList("a TIFF image", TYPE_OUT),
  bmp: () => notAList("a BMP image", TYPE_OUT),
  heic: () => notAList("a HEIC or AVIF image", TYPE_OUT),
  media: () => notAList("a sound or video file", TYPE_OUT),
  archive: () => notAList("a compressed archive", UNPACK),
  gzip: () => notAList("a gzip archive", UNPACK),
  zip: () => notAList("a ZIP archive", UNPACK),
  sqlite: () => notAList("an SQLite database", "Export the words as CSV."),
  encrypted: () => notAList("a password-protected Office file", "Save a copy without the password."),
  doc: () => notAList("a Word document (.doc)", COPY_OUT),
  docx: () => notAList("a Word document (.docx)", COPY_OUT),
  xls: () => notAList("an old Excel workbook (.xls)", SAVE_SHEET),
  xlsb: () => notAList("a binary Excel workbook (.xlsb)", SAVE_SHEET),
  office: () =>
    notAList("an old Word, Excel or PowerPoint file", `${COPY_OUT} A spreadsheet can go as .xlsx or CSV.`),
  pptx: () => notAList("a PowerPoint presentation", COPY_OUT),
  ods: () => notAList("an OpenDocument spreadsheet (.ods)", SAVE_SHEET),
  odt: () => notAList("an OpenDocument file (.odt)", COPY_OUT),
  iwork: () => notAList("a Pages or Numbers document", "Export it as plain text, CSV or .xlsx."),
  apkg: () => notAList("an Anki package", "Export the deck as “Notes in Plain Text”."),
  rtf: () => notAList("a Rich Text (RTF) document", COPY_OUT),
  html: () => notAList("an HTML page", COPY_OUT),
  xml: () => notAList("an XML document", COPY_OUT),
  multipart: () => notAList("a multipart form", COPY_OUT),
  binary: () => notAList("a binary file", "Send plain text, CSV, JSON or an .xlsx workbook."),
};

/** In the header, where room is short. */
export const nav = {
  cheat: "You cheat",
  more: "More",
};

/** The other ways to play, in the help and under “More”. Each line follows its link. */
export const ways = {
  title: "More ways to play",
  cheat: "The crow guesses, and you do the cheating.",
  together: "Open a live room for a class or a party.",
  join: "Join a room",
  joinLine: "Type the code from the big screen.",
  make: "A word for a friend, or a list for a class.",
};

/** Taking a guess back, in the x-ray. The button has room for about ten letters. */
export const undo = {
  button: "Undo",
  done: (guess: string) => `${guess} is taken back.`,
};

/** The builder's x-ray, a dictionary's word length, and the language of its players' page. */
export const lecture = {
  xray: "Show everyone the x-ray",
  xrayLine:
    "For a lecture: players see the host’s word and its choices, and can undo. Scores then mean little.",
  length: "Word length",
  anyLength: "Any",
  locale: "Language of the players’ page",
  theirLocale: "Their own choice",
};

/**
 * “You cheat”: the crow guesses, and says “I”. A `letter` or a `word` is in capitals. An “answer” is the player's
 * reply to one letter. A “family” is the words that would give the same answer.
 */
export const cheat = {
  title: "You cheat",
  invitation:
    "My turn to guess. Think of a word, and change it whenever you like. But if no word fits your answers, I will catch you.",
  goal: "Make the crow miss as often as you can. Par is a perfect cheat’s score.",
  start: (length: number) => `Play with ${letters(length)}`,
  otherLength: "Or another length",
  length: letters,

  thinking: "Let me think…",
  /** `letter` is set large. */
  question: <E>(letter: E) => ["Any ", letter, "?"],
  opening: "Tap its places, or tell me no.",
  /** Said in turn, before the next question. Have as many as you like. */
  afterHit: ["Naturally.", "I thought so.", "As I expected.", "I am rather good at this."],
  afterMiss: [
    "No? Hm.",
    "I was only testing you.",
    "How very convenient.",
    "I meant to miss that.",
    "Are you quite sure?",
  ],
  tookBack: "Very well. I heard nothing.",
  /** What a screen reader hears. `question` is the one above. */
  spoken: (remark: string, question: string, board: string, count: number) =>
    `${remark} ${question} ${board}. ${misses(count)} forced.`,
  places: (letter: string) => `The places of ${letter}`,
  place: (place: number) => `Place ${place}`,
  filledPlace: (place: number, letter: string) => `Place ${place}: ${letter}`,
  no: (letter: string) => `No ${letter}`,
  yes: (letter: string, count: number) =>
    `Yes, ${letter} in ${format.plural(count, { one: "# place", other: "# places" })}`,
  /** One line on a phone holds this, par and “Start over”. */
  forced: (count: number) => `${misses(count)} forced`,
  parMeaning: (par: Par) =>
    `Par is ${range(par)}: the most misses that a perfect cheat can force on a perfect guesser.`,
  startOver: "Start over",

  answers: "Your answers. Tap one to go back to it.",
  takeBackHit: (letter: string) => `Take back your yes to ${letter}`,
  takeBackMiss: (letter: string) => `Take back your no to ${letter}`,

  /** A checkbox. */
  aid: "Show the possible answers",
  aidLine: "Each answer keeps a family of words. Tap one to give it.",
  familySize: words,

  /** The crow names the one word that is left. The player agrees, or names another. */
  cornered: <E>(word: E) => ["It is ", word, "!"],
  corneredLine: "No other word that I know fits your answers.",
  concede: "You have me",
  dispute: "No, it is not",

  caught: "Caught you!",
  saidNo: (letter: string) => `You said there is no ${letter}, and no word that I know fits that.`,
  saidYes: <E>(letter: string, board: E) => [
    `You answered ${letter} with `,
    board,
    ", and no word that I know fits that.",
  ],
  lastWords: (count: number) =>
    format.plural(count, {
      one: "Until then, one word fitted:",
      other: "Until then, # words fitted:",
    }),
  /** Follows the first twelve of them. */
  moreWords: (count: number) => `and ${format.number(count)} more`,
  takeItBack: "Take it back",
  nameIt: "Or did you have a real word? Name it.",
  nameOther: "What is your word, then?",
  checkWord: "Check it",
  notLetters: "Letters from A to Z only, please.",
  wrongLength: (word: string, count: number, length: number) =>
    `${word} has ${letters(count)}, and your board has ${length}.`,
  deniedLetter: (word: string, letter: string) => `${word} has the letter ${letter}, and you told me no.`,
  absentLetter: (word: string, letter: string) => `${word} has no ${letter}, and you told me yes.`,
  misplacedLetter: (word: string, letter: string) => `${word} does not have its ${letter} where you told me.`,

  result: (count: number) => (count ? `You forced ${misses(count)}` : "Not one miss"),
  admitted: <E>(word: E) => [
    "I did not know ",
    word,
    ". It fits every answer, so I must take your word for it.",
  ],
  /** The crow's verdict on the score. */
  overPar: "More than par. I was not at my best, and we shall not speak of it.",
  onPar: "That is par: nobody can cheat better. Have you done this before?",
  overRule: "Better than always keeping the largest family. You have a gift, I am sorry to say.",
  onRule: "Just what keeping the largest family gets. Can you do better?",
  underRule: "Always keeping the largest family would have cost me more. You are too honest.",
  /** Labels under a number. */
  you: "You",
  rule: "Largest family",
  par: "Par",
  ruleMeaning: "“Largest family” is what the crow misses against a cheat who always keeps the most words.",
  again: "Cheat again",
  /** After a score below par. The button goes back to that letter. */
  slip: (letter: string) => `After your answer to ${letter}, par was out of reach.`,
  retry: (letter: string) => `Go back to ${letter}`,

  /** The lines that the player sends to friends, so “I” is the player. */
  shareScore: (count: number, length: number) =>
    `I made the crow miss ${format.plural(count, { one: "# time", other: "# times" })} on ${letters(length)}.`,
  shareMarks: (par: Par, rule: number) => `Par is ${range(par)}, and the largest-family rule gets ${rule}.`,
  shareUnknown: "It did not know my word.",
  shareUnaided: "I used no aid.",
};

export const room = {
  open: "Play together",
};

/** On a challenge's own page. */
export const roomOffer = {
  start: "Play it live",
  line: "In a live game everyone joins with a code, then votes or races. Races add to the results.",
};

/** Getting into a room. */
export const roomJoin = {
  title: "Join a room",
  code: "Room code",
  find: "Find the room",
  codeLength: (length: number) =>
    `A code has ${format.plural(length, { other: "# characters" })}. It is on the big screen.`,
  stranger: (character: string) => `No code has “${character}” in it. Have another look.`,
  /** A link to the room that this browser has just played in. */
  backTo: (code: string) => `Back to room ${code}`,
  openOne: "Open a room of your own",
  room: (code: string) => `Room ${code}`,
  nickname: "Nickname",
  join: "Join",
  nameFirst: "Type a nickname first.",
  shown: "Everyone in the room will see your nickname.",
  removed: "You were removed from the room. You can join again under another name.",
  forgotten: "The room no longer knows you. Please join again.",
  replaced: "You are in this room in another tab",
  useThisTab: "Use this tab",
  /** While the connection opens. */
  connecting: "Knocking…",
};

/** What both a player's phone and the big screen say. */
export const roomPlay = {
  title: "Everyone against the crow",
  styles: {
    /** The names are nouns. */
    vote: { name: "Vote", line: "One board for all. The letter with the most votes is played." },
    race: { name: "Race", line: "A board each, and a crow each. Fewest misses wins." },
  },
  youAreIn: <E>(name: E) => ["You are in, ", name],
  /** From here to `waitAgain`: two lines of about 30 characters on a small phone. */
  waitStart: "Waiting for the game to start.",
  vote: "Vote for a letter.",
  sending: (letter: string) => `Sending your vote for ${letter}…`,
  voted: (letter: string) => `You voted for ${letter}. Waiting for the others.`,
  /** Their letter was played, and was right. */
  scored: (points: number) =>
    `${format.plural(points, { one: "# point", other: "# points" })} for your letter! Vote again.`,
  race: "Find the word. Fewest misses wins.",
  waitRacers: "Waiting for the others to finish.",
  waitWord: "Waiting for the next word.",
  waitScores: "Waiting for the final scores.",
  waitAgain: "Stay here, and you are in the next game too.",
  alreadyPlayed: (letter: string) => `${letter} has been played. Pick another.`,
  /** `drawn` is the one that was picked by lot. */
  tie: (letters: string[], drawn: string) => `${format.and(letters)} tied. The draw went to ${drawn}.`,
  timeLeft: "Time left",
  secondsLeft: (count: number) => format.plural(count, { one: "# second left.", other: "# seconds left." }),
  /** The heading over a word that time, or the owner, ended. */
  unfinished: "It got away",
  /** Beside “I confess: I cheated.” It opens the confession. */
  seeHow: "See how",
  /** The crow, after “I confess: I cheated.”, over the words that a race ended on. Always two or more. */
  endings: (count: number) =>
    `You all began with the same word. I ended on ${format.plural(count, { other: "# different ones" })}.`,
  /** In its place, where the racers began with different words of a lesson. */
  switched: (count: number) => `I changed my word for ${format.number(count)} of you.`,
  /** The heading when the whole game has ended. */
  over: "That’s the game",
  /** In its place, for whoever has the most points. */
  youWin: "You came first!",
  /** A link out of the room, to the ordinary game. */
  playAlone: "Play on your own",
  points: (count: number) => format.plural(count, { one: "# point", other: "# points" }),
  place: (rank: number, points: number) =>
    `You are number ${format.number(rank)}, with ${format.plural(points, { one: "# point", other: "# points" })}.`,
  standings: "Standings",
};

/** The big screen, which the room's owner runs. */
export const roomOwner = {
  opening: "Opening a room…",
  cannotOpen: "This room cannot be opened",
  notYours: "Only the browser that opened this room can run it, or one that has its private link.",
  joinInstead: "Join it as a player",
  running: (code: string) => `Your room ${code} is still open`,
  goBack: "Go back to it",
  openNew: "Open a new room",

  invitation: "How to join",
  /** The code follows, set large. */
  goTo: <E>(address: E) => ["Go to ", address, " and type"],
  locked: "The room is locked",
  haveCode: "Have a code? Join a room",
  count: (count: number) => format.plural(count, { one: "# player", other: "# players" }),
  nobody: "Nobody yet",
  noDevices: "No phones? Choose Vote, press Start, and type the letters that are called out.",
  needsRacers: "A race needs at least one player.",
  /** Beside the name of a player whose connection is gone. */
  away: "away",

  /** Only a screen reader gets this. The buttons that follow share one row, so keep them short. */
  controls: "Run the room",
  style: "How to play",
  voteTime: "Time to vote",
  raceTime: "Time for a word",
  seconds: (count: number) => format.plural(count, { one: "# second", other: "# seconds" }),
  minutes: (count: number) => format.plural(count, { one: "# minute", other: "# minutes" }),
  noLimit: "No limit",
  start: "Start",
  closeVote: "Close the vote",
  reveal: "Give up this word",
  endRound: "End the round",
  toScores: "Final scores",
  end: "End the game",
  endWarning: "The final scores will show. Another game starts from no points.",
  fullScreen: "Full screen",
  /** The owner joins as a player. */
  playToo: "Play too",
  playTooLine: "Your own board and keys will show on this screen.",

  players: "Players",
  lock: "Lock the room",
  lockLine: "Nobody new can join. Those who are in can still come back.",
  removeLine: "Someone who is removed loses their points, and can join again under another name.",
  removed: (name: string) => `Removed ${name}.`,
  privateLine: "The private link runs this room from another device. Keep it from your players.",

  votes: "Votes",
  turnout: (voted: number, present: number) => `${format.number(voted)} of ${format.number(present)} voted`,
  howToVote: "Tap a letter on your own screen. If it is played and is right, you score.",
  /** The last one, two or three players who have yet to vote. */
  awaited: (names: string[]) => `Waiting for ${format.and(names)}.`,
  firstVote: "The clock starts again with the first vote.",
  callOut: "Call out a letter",
  typeIt: "Whoever has this screen types it, or clicks its key.",
  lastPlayed: <E>(guess: E) => ["Last played: ", guess],

  racing: "The race",
  finished: (done: number, all: number) => `${format.number(done)} of ${format.number(all)} finished`,
  /** Letters of the word. */
  found: (found: number, blanks: number) => `${format.number(found)} of ${format.number(blanks)} found`,
  /** One short word under a racer’s name: they found the word, or have no lives left. */
  solved: "Solved",
  out: "Out",
  /** A heading after a race: how many of those who played found their word. */
  solvedBy: (solved: number, all: number) => `Solved by ${format.number(solved)} of ${format.number(all)}`,
  /** Only a screen reader gets this, after the name of someone who found their word. */
  solver: "solved it",
  noEndings: "Nobody played this word",
  /** Over a race's different answers, when the host changed none. */
  ownWords: "You had different words left to play.",
  /** After three names. */
  moreNames: (count: number) => `and ${format.number(count)} more`,
  winner: <E>(name: E) => [name, " wins"],
  winners: (count: number) => `${format.plural(count, { other: "# players" })} share first place`,
  /** The crow’s farewell. */
  thanks: "You were a worthy crowd. I was better dressed.",
  recorded: "Races add to this lesson’s results.",
  /** A link to the lesson’s private page. */
  seeResults: "Lesson results",
};

export const roomRefusals = {
  room_not_found:
    "No room has this code. Check it, or ask for a new one: a room closes a day after its last use.",
  room_locked: "This room is locked. Ask whoever runs it to unlock it, then try again.",
  room_full: "This room is full.",
  /** Also the name of someone who was removed. */
  name_taken: "That name is taken. Add your initial, or pick another.",
  name_refused: "I am not putting that on the big screen. Pick another name.",
  invalid_field: "That cannot be used. Try something short, with letters or digits.",
  no_clue: "This word has no clue. You are on your own.",
  no_votes: "Nobody has voted yet.",
  already_guessed: "That has been played. Pick another.",
  wrong_token: "This is not its owner’s key.",
  rate_limited: "Too much at once. Wait a moment, then try again.",
} satisfies Refusals & Record<"no_votes" | "already_guessed", string>;
