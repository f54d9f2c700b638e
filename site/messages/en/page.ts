import type { Mode, Par } from "../../../engine/rules/types.ts";
import { format, range } from "./shared.ts";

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
  sly: { name: "Sly", inSentence: "sly", line: "Cheats when it feels like it, and often does." },
  mystery: { name: "Mystery", inSentence: "mystery", line: "One of the others, in secret. Can you tell?" },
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
