import type { Reasons } from "../../../engine/causes.ts";
import type { FileKind } from "../../../engine/reader/file-kinds.ts";
import { format } from "./shared.ts";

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
