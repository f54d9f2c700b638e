/**
 * Everything that the site says, in English. To translate it, copy this file and change only the quoted text.
 *
 * - `${name}` is filled in by the game. Move it wherever the sentence needs it.
 * - `format.plural` picks a form by the language's own rules (zero, one, two, few, many, other). `#` is the number.
 * - A sentence in [square brackets] has a link or a styled word inside. Put its parts in any order.
 *
 * Each export is one view's, and a page carries only those that it uses. That holds only while an export is plain
 * text and functions: no call, spread or `${…}` outside a function.
 */

import type { Reasons } from "../../engine/causes.ts";
import type { FileKind } from "../../engine/reader/file-kinds.ts";
import type { Mode, Par } from "../../engine/rules/types.ts";
import { formatsFor } from "./formats.ts";
import type { Refusals } from "./types.ts";

/** The page's `lang`. */
export const lang: string = "en";
/** Whose way of writing numbers, dates and lists to follow. */
export const locale: string = "en-GB";
export const format = /* @__PURE__ */ formatsFor(locale);

const misses = (count: number) => format.plural(count, { one: "# miss", other: "# misses" });
const words = (count: number) => format.plural(count, { one: "# word", other: "# words" });
const times = (count: number) => ["once", "twice"][count - 1] ?? `${format.number(count)} times`;
const range = ({ atLeast, atMost }: Par) => (atLeast === atMost ? `${atMost}` : `${atLeast}–${atMost}`);

/** The name of a game that must pass for an ordinary one. */
export const plainName: string = "Hangman";
export const noScript: string = "This game needs JavaScript.";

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
  busy: "The server is busy. Trying again…",
  offline: "No connection. Nothing is lost: trying again…",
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

/** Every menu and table lists the hosts in this order. `inSentence` stands in “I was the … host”. */
export const hosts: Record<Mode, { name: string; inSentence: string; line: string }> = {
  normal: { name: "Normal", inSentence: "normal", line: "Picks one word and keeps it." },
  helpful: { name: "Helpful", inSentence: "helpful", line: "Switches words to make your guess right." },
  hurtful: { name: "Hurtful", inSentence: "hurtful", line: "Keeps as many words open as it can." },
  evil: { name: "Evil", inSentence: "evil", line: "Says no whenever any word lets it." },
  ruthless: { name: "Ruthless", inSentence: "ruthless", line: "Looks ahead for what will cost you most." },
  sly: { name: "Sly", inSentence: "sly", line: "Cheats when it feels like it, and often does." },
  mystery: { name: "Mystery", inSentence: "mystery", line: "One of the others, in secret. Can you tell?" },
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
  parMeaning: "Par: the misses that even a perfect player cannot always avoid",
  possible: (count: number) => format.plural(count, { one: "# possible word", other: "# possible words" }),
  hint: "Hint",
  hints: (left: number) => `Hint (${left})`,
  guessWord: "Guess the word",
  wholeWord: "The whole word",
  guess: "Guess",
  cancel: "Cancel",
  giveUp: "Give up",
  confirm: "Yes, give up",
  keepPlaying: "Keep playing",

  word: "I have a word in mind. Pick a letter.",
  phrase: "I have a phrase in mind. Pick a letter.",
  resumed: "Now, where were we?",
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
  /** What a screen reader hears after each guess. */
  spoken: (remark: string, board: string, lives: string) => `${remark} ${board}. ${lives}.`,
};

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

/** Around the game, on the site's own page. */
export const page = {
  loading: "Thinking of a word…",
  cannotOpen: "This game cannot be opened",
  newGame: "Play a new game",
  listGone: "Your words are gone, so I have an everyday one.",
  daily: (date: string) => `Daily puzzle, ${format.date(date)}`,
  finishLast: "Finish the last one",
  today: "Today’s puzzle",
  tryToday: "Try today’s puzzle",
  playMore: "Play more",
  nextWord: "Next word",
  streak: (days: number) => format.plural(days, { one: "Streak: # day.", other: "Streak: # days." }),
  midnight: "A new puzzle comes at midnight.",
};

/** The result that a player sends to friends. */
export const share = {
  button: "Share",
  host: (name: string) => `${name} host`,
  won: "Won",
  lost: "Lost",
  changed: (count: number) => `It changed its word ${times(count)}.`,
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
    ["Want to watch it work?", "Turn on the x-ray in Settings."],
  ],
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
  lives: "Lives",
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
  list: "Word list",
  /** The built-in lists. */
  lists: { easy: "Easy words", everyday: "Everyday words", full: "Full dictionary" },
  length: "Length",
  any: "Any",
  letters: (count: number) => format.plural(count, { one: "# letter", other: "# letters" }),
  lettersAndPar: (count: number, par: Par) =>
    format.plural(count, { one: `# letter, par ${range(par)}`, other: `# letters, par ${range(par)}` }),
  count: "Count",
  countLine: "Show how many words are still possible.",
  xrayLine: "See the host’s hand as you play. Not with a mystery host.",
  start: "Start a new game",
};

export const statistics = {
  title: "Statistics",
  streak: "Daily streak",
  best: "Best streak",
  dailies: "Dailies played",
  mysteries: "Mysteries called",
  columns: { host: "Host", played: "Played", won: "Won", misses: "Misses a game", run: "Best run" },
  local: "These are kept in this browser only.",
  export: "Export",
  fileName: "hangman-statistics",
  import: "Import",
  imported: "Imported. For each host, the longer record was kept.",
  tooNew: "That file comes from a later version of the game. Nothing was changed.",
  notExport: "That file is not an export of these statistics. Nothing was changed.",
};

export const xray = {
  title: "X-ray",
  word: "The host’s word",
  possible: "Still possible",
  host: "Host for the next guess",
  families: "Families of the letter",
  guess: "Guess it",
  mark: "its word",
  all: "Every word that fits",
  words: "Possible words",
  more: "More words",
};

/** The bars that show how a guess splits the words, in the x-ray and the replay. */
export const families = {
  title: "Families",
  miss: "miss",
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
  wonUnderPar: (count: number, host: string) => `Won, ${count} under par, against the ${host} host.`,
  wonOverPar: (count: number, host: string) => `Won, ${count} over par, against the ${host} host.`,
  wonOnPar: (host: string) => `Won, on par, against the ${host} host.`,
  lost: (host: string) => `Lost against the ${host} host.`,
  /** Labels beside a number. */
  misses: (count: number) => format.plural(count, { one: "Miss", other: "Misses" }),
  dodges: (count: number) => format.plural(count, { one: "Dodge", other: "Dodges" }),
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
  parWas: (par: Par) => `Par was ${range(par)}: the misses that even a perfect player cannot always avoid.`,
  hit: (guess: string) => `${guess} was a hit.`,
  miss: (guess: string) => `${guess} was a miss.`,
  dropped: <E>(old: E, next: E) => ["The host dropped ", old, " for ", next, "."],
  kept: <E>(word: E) => ["The host kept ", word, "."],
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
};

export const builder = {
  lead: "Your words, my tricks. Make a game to send to a friend or a whole class.",
  oneWord: "Guess my word",
  oneWordName: (word: string) => `Guess my word: ${word}`,
  secret: "Secret word or phrase",
  typeFirst: "Type a word or a phrase first.",

  list: "A list of words",
  paste: "Paste your words, or drop a file: text, CSV or Excel",
  exampleWords: "because\nfriend\nice cream",
  read: "Read the words",
  chooseFile: "Choose a file",
  language: "Language",
  anyLanguage: "Go by the letters",
  myWords: "My words",
  sendingWords: "Sending your words…",
  sendingFile: (name: string) => `Sending ${name}…`,
  reading: "Reading the words…",
  wordsRead: "Words read",
  readCount: (count: number) => `${words(count)} read.`,
  andMore: (count: number) => `and ${format.number(count)} more`,
  skippedLines: "Skipped lines",
  skipped: (count: number) => `${format.number(count)} skipped`,
  skippedSome: (count: number, shown: number) => `${format.number(count)} skipped, the first ${shown} here`,
  skippedLine: <E>(line: number, text: E, faint: (text: string) => E, reason: string) => [
    `Line ${line}: `,
    text,
    " ",
    faint(`(${reason})`),
  ],
  whichColumn: "Which column holds the words?",
  column: (column: number) => `Column ${column}`,
  allColumns: "All of them",
  cannotCheat:
    "This list is too small for the host to cheat with: no two words are the same length. It plays well as ordinary Hangman.",
  canHardlyCheat:
    "This list is too small for the host to cheat much: few words are the same length. It plays well as ordinary Hangman.",

  title: "Title",
  exampleTitle: "This week’s spelling",
  conceal: "Keep the cheating a secret",
  concealLine: "The link says only “Hangman”. The host owns up at the end.",
  withoutWords: "With no words of your own, it uses everyday English.",
  everyday: "Everyday words",
  unread: "The words could not be read yet: see above.",
  makeLink: "Make the link",
  linkReady: "Your link is ready",
  copyLink: "Copy the link",
  qrCode: "The link as a QR code",
  saveCode: "Save the code",
  codeFileName: "hangman-qr",

  embed: "Preview and embed",
  tryIt: "Try it, and embed it",
  preview: "Preview of your game",
  accent: "Accent",
  snippetKind: "Kind of snippet",
  snippetKinds: { frame: "Plain iframe", element: "Self-sizing" },
  snippet: "Snippet for your site",
  copySnippet: "Copy the snippet",

  owned: "Made in this browser",
  ownedKinds: { list: "Word list", challenge: "Challenge" },
  delete: "Delete",
  deleteWarning: (name: string) => `Links and widgets that use “${name}” will stop working.`,
  deleteForGood: "Delete for good",
  keep: "Keep",
  deleted: (name: string) => `Deleted “${name}”.`,
};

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
  wrong_token: "This browser does not hold the key that deletes it.",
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
  other_length: ({ length, board }) =>
    `it has ${format.plural(length, { one: "# character", other: "# characters" })} and the board has ${board}`,
  place_taken: ({ place, character }) => `place ${place} shows “${character}”`,
  place_needs_letter: ({ place }) => `place ${place} hides a letter of the alphabet`,
  wrong_letter: ({ character }) => `“${character}” is a wrong letter`,
  would_show: ({ place, character }) => `“${character}” would already show in place ${place}`,
} satisfies Partial<Reasons>;

/** Why else a line of a list is left out. */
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
  other_sheet: () => "another sheet: only the first is read",
  item_too_long: () => "too long to be a word",
  not_a_string: () => "not a word in quotation marks",
  outside_array: () => "outside the array of words",
} satisfies Partial<Reasons>;

const notJson = (why: string) => `The file is not valid JSON: ${why}. A list looks like ["cat", "dog"].`;

/** Why a whole file cannot be read. */
export const fileCauses = {
  unknown_encoding: () =>
    "The file is not UTF-8, and its letters do not read as Western European ones. Choose its language above, or save it again as “UTF-8” or “CSV UTF-8”.",
  unclosed_quote: ({ line, text }) =>
    `Line ${line}, “${text}”, opens a quotation mark that is not closed. Close it or remove it.`,
  json_unclosed: () => notJson("a bracket or a quotation mark is never closed"),
  json_runs_on: ({ text }) => notJson(`“${text}” follows its end`),
  json_bad_item: ({ item, text }) => notJson(`item ${item} is “${text}”`),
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
  chooseLanguage: (language: string) =>
    `It was read as ${language}: choose its language above. Scripts such as Chinese have no keyboard.`,
};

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
