import type { Refusals } from "../types.ts";
import { format, misses, words } from "./shared.ts";

export const builder = {
  lead: "Your words, my tricks. Make a game to send to a friend or a whole class.",
  list: "A list of words",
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
  clueRules: { shown: "Shown", "on-request": "On request", hidden: "Hidden" },
  more: "Lives, picture and more",
  rounds: "Each player gets",
  everyWord: "Every word once",
  asManyAsLiked: "As many as they like",
  someWords: (count: number) => words(count),
  noEnd: "Words without end",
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
  sample: (first: string[], hasMore: boolean) => `${format.list(first)}${hasMore ? "…" : ""}`,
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
  facts: (size: number, host: string, isSecret: boolean) =>
    `${words(size)} · ${host} host${isSecret ? ", in secret" : ""}`,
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
    "The link and the results stay. A word that you mend or add is one more for each player. A game in progress is finished as it was.",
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

const hintCount = (count: number) => format.plural(count, { one: "# hint", other: "# hints" });

export const results = {
  title: "Results",
  table: "The table of results",
  loading: "Fetching the results…",
  nobody: "Nobody has played yet. Results appear here by themselves.",
  summary: (count: number, done: number) =>
    `${format.plural(count, { one: "# player", other: "# players" })}, ${format.number(done)} finished.`,
  hardest: (names: string[]) => `Hardest so far: ${format.list(names)}.`,
  player: "Player",
  played: "Played",
  won: "Won",
  score: "Score",
  word: "Word",
  noName: "No name",
  you: "You",
  namesake: (name: string, count: number) => `${name} (${count})`,
  playing: "Still playing",
  progress: (played: number, rounds: number | null) =>
    rounds === null ? `${played}` : `${played} of ${rounds}`,
  lostBy: (lost: number, played: number) => `${lost} of ${played} lost`,
  game: (isWon: boolean, missed: number, hints: number) =>
    `${isWon ? "Won" : "Lost"} with ${misses(missed)}${hints ? ` and ${hintCount(hints)}` : ""}`,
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
    `Only a nickname and results are kept of each player, and they are erased ${days} days after that player’s last game.`,
};

export const embedding = {
  title: "Try it, and embed it",
  preview: "Preview of your game",
  line: "Your tries here count in no results. The snippet plays the same game as the link, and follows your edits.",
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
