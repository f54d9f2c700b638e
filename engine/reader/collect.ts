import { type Cause, cause } from "../causes.ts";
import { quote, type Skipped } from "../result.ts";
import { alphabetWith, countCodePoints, inferLanguage, type Language } from "../words/alphabet.ts";
import { type Entry as Kept, MAX_CLUE_LENGTH, MAX_ENTRIES } from "../words/entries.ts";
import { lengthOf, MAX_WORD_LENGTH, tidy, whyUnplayable } from "../words/spelling.ts";
import type { Shard } from "../words/word-list.ts";
import { MAX_LIST_WORDS, MAX_SKIPPED_REPORTED, type ReadList } from "./read-list.ts";
import { FirstLines } from "./seen.ts";
import { type Entry, Refusal } from "./types.ts";

const PREVIEW_WORDS = 20;
const WORDS_TO_INFER_FROM = 50_000;
const WORDS_PER_CHUNK = 1_000;
const MAX_SHOWN_LENGTH = 100;
/** Tidying cannot shrink a longer text into a word, and Unicode normalisation is slow on long hostile ones. */
const MAX_UNTIDY_LENGTH = MAX_WORD_LENGTH * 4;

/** The start of a text, fit to be shown in a report. */
export function excerpt(text: string): string {
  const trimmed = text.trim();
  if (trimmed.length <= MAX_SHOWN_LENGTH) return trimmed.toWellFormed();
  return `${trimmed.slice(0, MAX_SHOWN_LENGTH).toWellFormed()}…`;
}

/** Joins words as they come, because many small strings cost far more than their text. */
class ShardBuilder {
  #text = "";
  #pending: string[] = [];
  #count = 0;

  add(word: string): void {
    this.#pending.push(word);
    if (++this.#count % WORDS_PER_CHUNK === 0) this.#flush();
  }

  finish(length: number): Shard {
    this.#flush();
    return { length, count: this.#count, text: this.#text };
  }

  #flush(): void {
    this.#text += [...this.#pending, ""].join("\n");
    this.#pending = [];
  }
}

function languageOf(entries: Iterable<Entry>): Language {
  const counts = new Map<number, number>();
  let words = 0;
  for (const { text, skip } of entries) {
    if (skip || text.length > MAX_UNTIDY_LENGTH) continue;
    countCodePoints(tidy(text).replace(/\P{L}+/gu, ""), counts);
    if (++words === WORDS_TO_INFER_FROM) break;
  }
  return inferLanguage(counts);
}

function noWords(skipped: Skipped[], { lang }: Language): Refusal {
  const foreign = skipped.find(({ code }) => code === "foreign_letter");
  const example = foreign ?? skipped.at(-1);
  const fault = example
    ? `Nothing could be played; line ${example.line}, ${quote(example.text)}: ${example.reason}.`
    : "The list is empty.";
  const remedy = foreign
    ? `It was read as "${lang}": give its language as \`lang\`. Scripts such as Chinese have no keyboard.`
    : "Put one word or phrase on each line, or commas between them.";
  return new Refusal("no_words", `${fault} ${remedy}`, { skipped, values: { lang } });
}

/** Applies the rules for a word to each entry. Without a language, a first pass infers one. */
export function collect(entries: () => Iterable<Entry>, given?: Language, kept?: Kept[]): ReadList {
  const language = given ?? languageOf(entries());
  const alphabet = alphabetWith(language.letters);
  const firstLines = new FirstLines(kept ? undefined : alphabet);
  const builders: ShardBuilder[] = [];
  const list: ReadList = {
    ...language,
    count: 0,
    shards: [],
    sample: [],
    skipped: [],
    skippedCount: 0,
    doubts: [],
  };

  /** Adds the word, or says why not. */
  function add(text: string, line: number, clue = ""): Cause | undefined {
    if (text.length > MAX_UNTIDY_LENGTH) return cause("too_long", { limit: MAX_WORD_LENGTH });
    const word = tidy(text);
    if (word === "") return undefined;
    const fault = whyUnplayable(word, alphabet);
    if (fault) return fault;
    const firstLine = firstLines.seenBefore(word, line);
    if (firstLine) return cause("duplicate", { line: firstLine });
    if (++list.count > MAX_LIST_WORDS) {
      const limit = MAX_LIST_WORDS.toLocaleString("en");
      throw new Refusal("too_many_words", `A list holds up to ${limit} words. Line ${line} is past that.`, {
        values: { limit: MAX_LIST_WORDS, line },
      });
    }
    if (kept && kept.length < MAX_ENTRIES)
      kept.push({ word, clue: tidy(clue.slice(0, MAX_CLUE_LENGTH)).toWellFormed() || undefined });
    const length = lengthOf(word);
    builders[length] ??= new ShardBuilder();
    builders[length].add(word);
    if (list.sample.length < PREVIEW_WORDS) list.sample.push(word);
    return undefined;
  }

  for (const { line, text, clue, skip } of entries()) {
    const why = skip ?? add(text.trim(), line, clue);
    if (why && ++list.skippedCount <= MAX_SKIPPED_REPORTED) {
      list.skipped.push({ line, text: excerpt(text), ...why });
    }
  }
  if (list.count === 0) throw noWords(list.skipped, language);
  list.shards = builders.flatMap((builder, length) => builder.finish(length));
  return list;
}
