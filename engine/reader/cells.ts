import { type Cause, cause } from "../causes.ts";
import { MARKER } from "./markers.ts";
import type { Entry } from "./types.ts";

const MAX_CLEANED_LENGTH = 1_000;
const LETTERS_ONLY = /^\p{L}{1,64}$/u;
const WRAPPED = /^(?:"(.*)"|“(.*)”|'(.*)'|\*\*(.*)\*\*)$/;
const NEXT_NUMBER = /\s\d{1,3}[.)]\s/;

/** Text that would play, but that nobody meant as a word. */
const NOT_WORDS: [RegExp, Cause][] = [
  [/:$/, cause("ends_in_colon")],
  [/[\r\n]/, cause("line_break")],
  [/\t|\p{L}[,;|]\p{L}/u, cause("holds_separator")],
  [/^"[^"]*$|^[^"]*\p{L}"$/u, cause("unmatched_quote")],
  [/^#(?:N\/A|[A-Z/0]+[!?])$/, cause("spreadsheet_error")],
  [/^(?:https?:\/\/|www\.)/, cause("web_address")],
  [/Ã[\xa1-\xbf]|â€/, cause("garbled")],
];

function unwrap(text: string): string {
  const inner = WRAPPED.exec(text)?.slice(1).join("");
  return inner === undefined || inner.replaceAll('""', "").includes('"')
    ? text
    : inner.replaceAll('""', '"').trim();
}

function entryOf(line: number, item: string): Entry {
  const text = unwrap(item.trim().replace(/[,;]$/, "")).replace(MARKER, "").trim();
  if (text === "") return { line, text: item, skip: cause("no_letters") };
  return { line, text, skip: NOT_WORDS.find(([pattern]) => pattern.test(text))?.[1] };
}

/** What a filled cell holds once bullets and quotes are gone. "1. cat 2. dog" holds two words. */
export function cellEntries(line: number, cell: string, marked = false): Entry[] {
  const text = cell.trim();
  if (text.length > MAX_CLEANED_LENGTH || LETTERS_ONLY.test(text)) return [{ line, text }];
  const items = marked || MARKER.test(text) ? text.split(NEXT_NUMBER) : [text];
  return items.map((item) => entryOf(line, item));
}
