/** How the latest input was read: its columns, the doubts about it, and the words that are too many for the table. */

import { guard } from "lit-html/directives/guard.js";
import { repeat } from "lit-html/directives/repeat.js";
import * as t from "#messages/reading";
import * as wordTableText from "#messages/word-table";
import type { Skipped } from "../../../../engine/result.ts";
import { MAX_ENTRIES } from "../../../../engine/words/entries.ts";
import type { Doubt } from "../../../../protocol/schemas/list-schemas.ts";
import { asHeading, listName } from "../../../lib/names.ts";
import { shorten } from "../../../lib/refusals.ts";
import { button } from "../../../ui/controls.ts";
import { menu, type Option } from "../../../ui/fields.ts";
import { html, nothing, type View, when } from "../../../ui/view.ts";
import * as builderCss from "../builder.css";
import { betterLanguages, languageOf } from "../draft/checks.ts";
import {
  dictionaryOf,
  entriesOf,
  looseDoubts,
  type Reading,
  type Spelling,
  withEntry,
  withoutDoubt,
  withSettings,
} from "../draft/draft.ts";
import { languageName } from "../draft/languages.ts";
import type { Form } from "../form/form.ts";
import { query, row, skippedLines } from "../parts.ts";
import * as css from "./reading.css";
import { causeText } from "./reasons.ts";

const SAMPLE_WORDS = 12;
const SHOWN_DOUBTS = 5;
const SHOWN_LANGUAGES = 4;

const columnOptions = ({ columns }: Reading): Option[] =>
  columns.map(({ column, name, sample }) => [
    `${column}`,
    t.column({ column, sample: shorten(name || sample.join(", ")) }),
  ]);

const otherColumns = (reading: Reading): Option[] =>
  columnOptions(reading).filter(([column]) => column !== `${reading.column}`);

/** The menus of the word column and the clue column. They always show the reading that is in the table. */
export function columnMenus({ reader }: Form, reading: Reading): View {
  const column = `${reading.column ?? "all"}`;
  const words = menu(t.wordColumn, [...columnOptions(reading), ["all", t.allColumns]], column, (column) =>
    reader.readAgain({ column, clueColumn: undefined }),
  );
  const clues = menu(
    t.clueColumn,
    [["none", t.noClues], ...otherColumns(reading)],
    `${reading.clueColumn}`,
    (clueColumn) => reader.readAgain({ column, clueColumn }),
  );
  return html`<div class=${css.columnMenus}>${words}${clues}</div>`;
}

function notes(form: Form, reading: Reading): View {
  const { editor, reader } = form;
  const toLanguageMenu = button(t.chooseLanguage, () => editor.focus("language"));

  function doubtNote(doubt: Doubt): View {
    const { line, code } = doubt;
    const reason = causeText(doubt);
    const toEncoding = ({ encoding, text }: Spelling): View =>
      button(text, () => reader.readAgain({ encoding }));
    if (doubt.encodings && reading.spellings?.length)
      return query(t.whichSpelling, reading.spellings.map(toEncoding));
    const toColumn = ([column, name]: Option): View =>
      button(name, () => reader.readAgain({ column, clueColumn: undefined }));
    return query(
      line ? t.doubtAt({ line, text: shorten(doubt.text), doubt: reason }) : reason,
      when(code === "unclear_column", () => otherColumns(reading).map(toColumn)),
      button(t.looksRight, () => editor.set(withoutDoubt(editor.draft, doubt))),
    );
  }

  function addBack({ text, code }: Skipped): View {
    if (dictionaryOf(editor.draft) || code === "duplicate" || !/\p{L}/u.test(text)) return nothing;
    const note = wordTableText.added({ word: shorten(text) });
    return button(t.addBack, () => editor.set(withEntry(editor.draft, { word: text }), note), "quiet");
  }

  const tags = betterLanguages(reading);
  const toLanguage = (tag: string): View =>
    button(asHeading(languageName(tag)), () => form.chooseLanguage(tag));
  return [
    repeat(looseDoubts(reading).slice(0, SHOWN_DOUBTS), (doubt) => doubt, doubtNote),
    skippedLines(reading.skipped, reading.skippedCount, addBack),
    when(tags.length, (count) =>
      count > SHOWN_LANGUAGES ? row(toLanguageMenu) : query(t.chooseLanguage, tags.map(toLanguage)),
    ),
  ];
}

/** The doubts that have no row, and the lines that were left out. It gets the focus when a doubt is dismissed. */
export function readingNotes(form: Form, reading: Reading): View {
  const toOtherFile = (other: Reading): View =>
    button(t.checkFile({ file: shorten(other.name ?? "") }), () => form.reader.returnTo(other));
  const { unsettled } = form.reader;
  return html`
    <div class="stack ${builderCss.region}" tabindex="-1">${guard([reading], () => notes(form, reading))}${when(
      unsettled.length,
      () => row(unsettled.map(toOtherFile)),
    )}</div>`;
}

/** Stands in the table's place when the words are a dictionary or a stored list. */
export function dictionaryCard(form: Form): View {
  const { editor } = form;
  const { draft } = editor;
  const { list, words } = draft.settings;

  function useTable(): void {
    const settings = { list: undefined, words: undefined };
    editor.set({ ...withSettings(draft, settings), reading: undefined }, t.backToTable);
    editor.focus("status");
  }
  const card = (name: string, content?: View): View => html`
    <div class="stack ${css.dictionary}">
      <h3 dir="auto">${name}</h3>
      ${content}
      ${when(entriesOf(draft).length, (count) => html`<p>${t.setAside({ count })}</p>`)}
      ${row(button(t.useTable, useTable))}
    </div>`;
  function chips(all: string[]): View {
    const lang = languageOf(draft);
    const items = all.slice(0, SAMPLE_WORDS).map((word) => html`<li dir="auto" lang=${lang}>${word}</li>`);
    return html`<ul class="row ${css.chips}">${items}</ul>`;
  }

  if (words) return card(t.sized({ name: t.myWords, count: words.length }), chips(words));
  if (list) {
    const { found, fault } = form.storedList(list);
    if (found) return card(t.sized({ name: listName(found), count: found.count }));
    return card(fault ?? t.myWords);
  }
  return when(dictionaryOf(draft), ({ name = t.myWords, count, entries }) =>
    card(t.sized({ name, count }), [
      chips(entries.map(({ word }) => word)),
      html`<p>${t.tooMany({ limit: MAX_ENTRIES })}</p>`,
    ]),
  );
}
