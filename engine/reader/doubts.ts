/** What was read as a word, but stands out from its list. Nothing here changes the words. */

import { type Cause, cause } from "../causes.ts";
import { type Entry, MAX_CLUE_LENGTH } from "../words/entries.ts";
import { tidy } from "../words/spelling.ts";
import { isNamed } from "./column-names.ts";
import { countWords, isFilled, isNumber, share } from "./lines.ts";
import { MARKER } from "./markers.ts";
import type { Doubt } from "./read-list.ts";
import { isRowOfWords } from "./separators.ts";
import type { Candidate, Row } from "./types.ts";

const MAX_DOUBTS = 100;
const HEADING = /^\[.*\]$|^(week|unit|lesson|list|set|group|level|grade|year|chapter|page) \d+\b/i;
const TOTAL = /^((grand |sub)?totals?|sum|average|summe|gesamt|totale|totaal|итого)$/i;
const DEFINED = /^(\S+(?: \S+)?)(?: [-–—=]|:) (\p{Ll}.* .*)$/u;
/** A word and its clue with a mark that phrases have too, so it counts only where most lines have it. */
const LOOSELY_DEFINED = /^(\S{3,}?)(?: {2}|\. |-| (?=\(\p{Ll}+\.?\) ))(\S+ \S+ .*)$/u;

/** A word, with the start of its row. */
export type Noted = Entry & Row & { isCut: boolean };

export function noted(word: string, { row, clue = "" }: Candidate): Noted {
  const whole = tidy(clue.slice(0, 4 * MAX_CLUE_LENGTH).replace(/[^\P{Cc}\s]/gu, ""));
  const isCut = whole.length > MAX_CLUE_LENGTH;
  const kept = (isCut ? `${whole.slice(0, MAX_CLUE_LENGTH - 1)}…` : whole).toWellFormed();
  return { ...row, cells: row.cells.slice(0, 20), word, clue: kept || undefined, isCut };
}

const isLowerCase = ({ word }: Entry): boolean => /^\p{Ll}/u.test(word);
const isSingle = ({ word }: Entry): boolean => !word.includes(" ");
const isMarked = ({ marked, cells }: Row): boolean => marked ?? MARKER.test(cells[0]);
const looseParts = ({ cells }: Row) => cells.length === 1 && LOOSELY_DEFINED.exec(cells[0].trim());
const widthOf = ({ cells }: Row): number => cells.filter(isFilled).length;

export function doubtsAbout(list: Noted[]): Doubt[] {
  const most = (test: (entry: Noted) => unknown, least = 0.8): boolean => share(list, test) >= least;
  const rest = (test: (entry: Noted) => unknown) => list.length > 3 && share(list.slice(1), test) >= 0.8;
  const inCapitals = rest(({ word }) => /^\P{Ll}*\p{Lu}{2}\P{Ll}*$/u.test(word));
  const [inLowerCase, ofSingles] = [rest(isLowerCase), rest(isSingle)];
  const [ofMarked, ofHeadings] = [most(isMarked, 0.51), most(({ word }) => HEADING.test(word), 0.51)];
  const ofRows = most(({ word }) => isRowOfWords(word, list.length === 1 ? 3 : 4));
  const ofTitles = !most(isLowerCase, 0.5) && (list.length < 10 || !ofSingles);
  const ofFields = most(({ cells }) => cells.length === 2 && isNamed(cells[0]), 0.51);
  const defines = list.length > 1 && most(looseParts, 0.6);
  const isUnderWord = (entry: Noted, at: number): boolean =>
    countWords(entry.word) > 3 && !entry.afterBlank && at > 0 && countWords(list[at - 1].word) < 3;
  const alternates = list.length > 3 && list.filter(isUnderWord).length >= list.length * 0.45;
  const defined = list.filter(({ cells }) => cells.length > 1).map(({ word }) => countWords(word));
  const usualWords = defined.length < list.length / 3 ? Number.NaN : defined.toSorted()[defined.length >> 1];

  function isHeading(entry: Noted, index: number): boolean {
    if (ofMarked || HEADING.test(entry.word)) return !isMarked(entry) && !ofHeadings;
    if ((index > 0 && !entry.afterBlank) || isMarked(entry) || widthOf(entry) > 1) return false;
    if (inCapitals) return /\p{Ll}/u.test(entry.word);
    return inLowerCase && ofSingles && /^\p{Lu}(\p{Lu}{4}|.* \p{Ll})/u.test(entry.word);
  }

  function doubtAbout(entry: Noted, index: number): [Cause, Entry[]?] | undefined {
    const { word, clue, cells, withNumber } = entry;
    const inPlace = (words: string[]): Entry[] => words.map((each) => ({ word: tidy(each), clue }));
    const standsOut = index === list.length - 1 || widthOf(entry) < widthOf(list[0]);
    if (TOTAL.test(word) && cells.some(isNumber) && standsOut) return [cause("maybe_total"), []];
    const isOtherField = ofFields && cells[0].trim() !== word && cells[0] !== list[0].cells[0];
    if (isOtherField && !isNamed(cells[0], "word")) return [cause("maybe_field", { name: cells[0] }), []];
    const isBare = cells.length === 1 && !isMarked(entry) && index > 0 && list[0].cells.length > 1;
    const wordiness = countWords(word) + (word.endsWith(".") ? 2 : 0);
    const mayGoOn = isBare && isLowerCase(entry) && countWords(list[index - 1].cells[1] ?? "") > 2;
    if ((isBare && wordiness > usualWords + 1) || (mayGoOn && defined.length >= list.length / 2))
      return [cause("maybe_wrapped"), []];
    if (alternates && isUnderWord(entry, index)) return [cause("maybe_wrapped"), []];
    if (isHeading(entry, index)) return [cause("maybe_heading"), []];
    if (withNumber && ofTitles) return [cause("number_left_out"), [{ word: tidy(withNumber) }]];
    if (isRowOfWords(word, ofRows ? 3 : 6)) return [cause("maybe_several"), inPlace(word.split(" "))];
    const [, term, meaning] = (defines && looseParts(entry)) || DEFINED.exec(word) || [];
    if (term && !clue) return [cause("maybe_clue"), [{ word: term, clue: meaning }]];
    if (/\p{L}{2} ?\/ ?\p{L}/u.test(word) && (isLowerCase(entry) || ofSingles))
      return [cause("maybe_several"), inPlace(word.split("/").filter((part) => /\p{L}{2}/u.test(part)))];
    const bare = word.replace(/ ?\(\p{Ll}[^()]*\)/gu, "");
    if (bare !== word) return [cause("has_brackets"), inPlace([bare].filter(isFilled))];
    return entry.isCut ? [cause("clue_cut", { limit: MAX_CLUE_LENGTH })] : undefined;
  }

  const doubts = list.flatMap((entry, index) => {
    const [why, suggestion] = doubtAbout(entry, index) ?? [];
    return why ? { line: entry.line, text: entry.word, ...why, suggestion } : [];
  });
  return doubts.slice(0, MAX_DOUBTS);
}
