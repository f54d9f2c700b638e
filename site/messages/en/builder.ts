import type { Refusals } from "../types.ts";
import { format, words } from "./shared.ts";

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
