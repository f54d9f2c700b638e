import { type Cause, cause } from "../causes.ts";
import { hasLetter } from "./lines.ts";
import { MARKER } from "./markers.ts";
import type { Candidate, Row } from "./types.ts";

const MAX_CLEANED_LENGTH = 1_000;
const NEEDS_NO_CLEANING = /^\p{L}[\p{L}\d '’-]*$/u;
const WRAPPED = /^(?:"(.*)"|“(.*)”|'(.*)'|\*\*?([^*]+)\*\*?|__(.*)__|`(.*)`)$/;
/** A note after a word. After a long title, such as a song's, brackets that begin with a capital are part of it. */
const NOTE = /^(?!(?:\S+ ){3,}[([]\P{Ll})([^()[\]]*\S) +[([]([^()[\]]*)[)\]]$/u;
const NEXT_NUMBER = /\s\d{1,3}[.)]\s/;

/** Text that would play, but that nobody meant as a word. */
const NOT_WORDS: [RegExp, Cause][] = [
  [/:$/, cause("ends_in_colon")],
  [/^\[(?!\p{Ll}+\])[^[\]]+\]$/u, cause("comment")],
  [/[\r\n]/, cause("line_break")],
  [/\t|\p{L}[,;|]\p{L}/u, cause("holds_separator")],
  [/^"[^"]*$|^[^"]*\p{L}"$/u, cause("unmatched_quote")],
  [/^#(?:N\/A|[A-Z/0]+[!?])$/, cause("spreadsheet_error")],
  [/^(?:https?:\/\/|www\.)/, cause("web_address")],
  [/Ã[\xa1-\xbf]|â€/, cause("garbled")],
];

function unwrap(text: string): string {
  const inner = WRAPPED.exec(text)?.slice(1).join("") ?? '"';
  return inner.replaceAll('""', "").includes('"') ? text : inner.replaceAll('""', '"').trim();
}

/** Moves the note of "whistle (verb)" into its clue. */
export function withNote(row: Row, text: string, clue?: string): Candidate {
  const note = text.length <= MAX_CLEANED_LENGTH && /[)\]]$/.test(text) && NOTE.exec(text);
  if (!note || !hasLetter(note[1]) || !hasLetter(note[2])) return { row, text, clue };
  return { row, text: unwrap(note[1]), clue: clue ? `(${note[2]}) ${clue}` : note[2] };
}

function candidateOf(row: Row, item: string, clue?: string): Candidate {
  const bare = unwrap(item.trim().replace(/[,;]$/, "")).replace(MARKER, "").trim();
  if (bare === "") return { row, text: item, skip: cause("no_letters") };
  const candidate = withNote(row, bare, clue);
  candidate.skip = NOT_WORDS.find(([pattern]) => pattern.test(candidate.text ?? ""))?.[1];
  return candidate;
}

/** What a cell holds once bullets and quotes are gone. "1. cat 2. dog" holds two words. */
export function readCell(row: Row, cell: string, take: (candidate: Candidate) => void, clue?: string): void {
  const text = cell.trim();
  if (text === "") return;
  if (text.length > MAX_CLEANED_LENGTH || NEEDS_NO_CLEANING.test(text)) return void take({ row, text, clue });
  for (const item of row.marked || MARKER.test(text) ? text.split(NEXT_NUMBER) : [text])
    take(candidateOf(row, item, clue));
}
