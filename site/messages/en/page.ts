import type { Mode, Par } from "../../../engine/rules/types.ts";
import { format, locale, misses, range } from "./shared.ts";

/** The name of a game that must pass for an ordinary one. */
export const plainName: string = "Hangman";
export const noScript: string = "This game needs JavaScript.";

/** `inSentence` stands in “I was the … host”. */
export const hosts: Record<Mode, { name: string; inSentence: string; line: string }> = {
  normal: { name: "Normal", inSentence: "normal", line: "Picks one word and keeps it." },
  helpful: { name: "Helpful", inSentence: "helpful", line: "Switches words to make your guess right." },
  hurtful: { name: "Hurtful", inSentence: "hurtful", line: "Keeps as many words open as it can." },
  evil: { name: "Evil", inSentence: "evil", line: "Says no whenever any word lets it." },
  ruthless: { name: "Ruthless", inSentence: "ruthless", line: "Looks ahead for what will cost you most." },
  sly: { name: "Sly", inSentence: "sly", line: "Switches words often, but not always against you." },
  mystery: { name: "Mystery", inSentence: "mystery", line: "Any but the sly one, in secret. Can you tell?" },
};

/** Around the game, on the site's own page. */
export const page = {
  loading: "Thinking of a word…",
  cannotOpen: "This game cannot be opened",
  newGame: "Play a new game",
  listGone: "Your words are gone, so I have one of my own.",
  daily: (date: string) => `Daily puzzle, ${format.date(date)}`,
  branch: "Another try. It counts in no statistics.",
  finishLast: "Finish the last one",
  today: "Today’s puzzle",
  tryToday: "Try today’s puzzle",
  playMore: "Play more",
  nextWord: "Next word",
  streak: (days: number) => format.plural(days, { one: "Streak: # day.", other: "Streak: # days." }),
  midnight: "A new puzzle comes at midnight.",
};

/** Each kind of day has a short mark under its number, and what a screen reader says. */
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
  leading: {
    helpful: { name: "Kind", line: "The helpful host switches words to make your guess right." },
    normal: { name: "Fair", line: "The normal host picks one word and keeps it." },
    sly: { name: "Sly", line: "The sly host switches words often, but not always against you." },
  },
  moreHosts: "Tougher hosts, and a mystery",
  par: "“Enough to win” is always more than par: the misses that even a perfect player cannot always avoid.",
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
  lists: { common: "Common words", easy: "Easy words", everyday: "Everyday words", full: "Full dictionary" },
  sized: (name: string, count: number) => `${name} (${format.number(count)})`,
  reveal: "Letters shown",
  shown: (count: number) => (count ? `${count} to start` : "None"),
  shortest: "Shortest word",
  longest: "Longest word",
  any: "Any",
  letters: (count: number) => format.plural(count, { one: "# letter", other: "# letters" }),
  parOfLength: (length: number, par: Par) =>
    `On an empty board of ${length}, par is ${range(par)}: the misses that even a perfect player cannot always avoid.`,
  count: "Count",
  countLine: "Show how many words are still possible. Not with a mystery host.",
  xrayLine: "See the host’s hand as you play. Not with a mystery host.",
  fromNextGame: "That applies from the next game. This one keeps its rules.",
  start: "Start a new game",
};

export const statistics = {
  title: "Statistics",
  streak: "Daily streak",
  best: "Best streak",
  dailies: "Dailies played",
  mysteries: "Mysteries called",
  columns: { host: "Host", played: "Played", won: "Won", misses: "Misses a game", run: "Best run" },
  beaten: "✓ Beaten",
  hostsBeaten: (count: number, all: number) => `You have beaten ${count} of the ${all} hosts.`,
  local: "These are kept in this browser only.",
  export: "Export",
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
