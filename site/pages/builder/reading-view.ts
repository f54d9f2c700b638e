/** How the latest input was read: its columns, the doubts about it, and the words that are too many for the table. */

import * as t from "#messages/reading";
import * as wordTableText from "#messages/word-table";
import { MAX_ENTRIES } from "../../../engine/words/entries.ts";
import type { Doubt } from "../../../protocol/schemas/list-schemas.ts";
import { api } from "../../lib/api.ts";
import { button, type Child, div, h, p, setChildren } from "../../lib/dom.ts";
import { field, type Option, select, setOptions } from "../../lib/fields.ts";
import { asHeading, listName } from "../../lib/names.ts";
import { shorten } from "../../lib/refusals.ts";
import { betterLanguages, languageOf } from "./checks.ts";
import { type LanguageControls, query, region } from "./controls.ts";
import {
  dictionaryOf,
  entriesOf,
  looseDoubts,
  type Reading,
  withEntry,
  withoutDoubt,
  withSettings,
} from "./draft.ts";
import type { Editor } from "./editor.ts";
import { languageName } from "./languages.ts";
import { skippedLines, whyRefused, wordsFor } from "./reading-notes.ts";
import type { WordSource } from "./word-source.ts";

const SAMPLE_WORDS = 12;
const SHOWN_DOUBTS = 5;
const SHOWN_LANGUAGES = 4;

const columnOptions = ({ columns }: Reading): Option[] =>
  columns.map(({ column, name, sample }) => [
    `${column}`,
    t.column({ column, sample: shorten(name || sample.join(", ")) }),
  ]);

/** The menus of the word column and the clue column. They always show the reading that is in the table. */
export function columnFields(editor: Editor, source: WordSource): HTMLElement[] {
  const [words, clues] = [select([]), select([])];
  const fields = [field(t.wordColumn, words), field(t.clueColumn, clues)];
  for (const each of fields) each.classList.add("column");
  let shown: Reading | undefined;

  function draw(): void {
    const { reading } = editor.draft;
    shown = reading;
    for (const each of fields) each.hidden = !reading;
    if (!reading) return;
    const [options, column] = [columnOptions(reading), `${reading.column ?? "all"}`];
    const others = options.filter(([value]) => value !== column);
    setOptions(words, [...options, ["all", t.allColumns]], column);
    setOptions(clues, [["none", t.noClues], ...others], `${reading.clueColumn}`);
  }
  words.onchange = () => {
    source.readAgain({ column: words.value, clueColumn: undefined });
    draw();
  };
  clues.onchange = () => {
    source.readAgain({ column: words.value, clueColumn: clues.value });
    draw();
  };
  editor.watch(({ reading }) => reading !== shown && draw());
  draw();
  return fields;
}

/** The doubts that have no row, and the lines that were left out. */
export function readingNotes(editor: Editor, source: WordSource, language: LanguageControls): HTMLElement {
  const toMenu = (): HTMLElement => button(t.chooseLanguage, () => language.menu.focus());

  function remedies(doubt: Doubt, reading: Reading): Child[] {
    if (doubt.code === "encoding") return [toMenu()];
    if (doubt.code !== "unclear_column") return [];
    return columnOptions(reading)
      .filter(([column]) => column !== `${reading.column}`)
      .map(([column, name]) => button(name, () => source.readAgain({ column, clueColumn: undefined })));
  }

  function doubtNote(doubt: Doubt, reading: Reading): HTMLElement {
    const dismiss = (): void => {
      editor.set(withoutDoubt(editor.draft, doubt));
      element.focus();
    };
    const reason = wordsFor(doubt);
    const text = doubt.line
      ? t.doubtAt({ line: doubt.line, text: shorten(doubt.text), doubt: reason })
      : reason;
    return query(text, ...remedies(doubt, reading), button(t.looksRight, dismiss));
  }

  function languageOffer(reading: Reading): Child {
    const tags = betterLanguages(reading);
    if (!tags.length) return undefined;
    if (tags.length > SHOWN_LANGUAGES) return div("row", toMenu());
    const choices = tags.map((tag) => button(asHeading(languageName(tag)), () => language.choose(tag)));
    return query(t.chooseLanguage, ...choices);
  }

  function addBack({ text, code }: { text: string; code: string }): Child {
    if (dictionaryOf(editor.draft) || code === "duplicate" || !/\p{L}/u.test(text)) return undefined;
    const add = (): void =>
      editor.set(withEntry(editor.draft, { word: text }), wordTableText.added({ word: shorten(text) }));
    return button(t.addBack, add, "quiet");
  }

  const element = region(
    editor,
    ({ reading }) => [reading],
    (reading) =>
      reading
        ? [
            ...looseDoubts(reading)
              .slice(0, SHOWN_DOUBTS)
              .map((doubt) => doubtNote(doubt, reading)),
            skippedLines(reading.skipped, reading.skippedCount, addBack),
            languageOffer(reading),
          ]
        : [],
  );
  element.tabIndex = -1;
  return element;
}

/** Stands in the table's place when the words are a dictionary or a stored list. */
export function dictionaryCard(editor: Editor): HTMLElement {
  function card(name: Child, ...lines: Child[]): HTMLElement {
    const aside = entriesOf(editor.draft).length;
    const remove = (): void => {
      const draft = withSettings(editor.draft, { list: undefined, words: undefined });
      editor.set({ ...draft, reading: undefined }, t.backToTable);
    };
    return div(
      "stack dictionary",
      h("h3", { dir: "auto" }, name),
      ...lines,
      aside > 0 && p("", t.setAside({ count: aside })),
      div("row", button(t.useTable, remove)),
    );
  }
  const chips = (words: string[]): HTMLElement =>
    h(
      "ul",
      { class: "chips" },
      ...words
        .slice(0, SAMPLE_WORDS)
        .map((word) => h("li", { dir: "auto", lang: languageOf(editor.draft) }, word)),
    );

  function storedList(id: string): HTMLElement {
    const name = h("span", {}, t.myWords);
    api.list(id).then(
      (list) => setChildren(name, t.sized({ name: listName(list), count: list.count })),
      (error) => setChildren(name, whyRefused(error)),
    );
    return card(name);
  }

  return region(
    editor,
    (draft) => [dictionaryOf(draft), draft.settings.list, draft.settings.words],
    (file, list, words) => [
      file &&
        card(
          t.sized({ name: file.name ?? t.myWords, count: file.count }),
          chips(file.entries.map(({ word }) => word)),
          p("", t.tooMany({ limit: MAX_ENTRIES })),
        ),
      list && storedList(list),
      words && card(t.sized({ name: t.myWords, count: words.length }), chips(words)),
    ],
  );
}
