import * as t from "#messages/builder";
import { MAX_ENTRIES } from "../../../engine/words/entries.ts";
import { div, sheet } from "../../lib/dom.ts";
import { field } from "../../lib/fields.ts";
import { languageControls, settingText, titleInput } from "./controls.ts";
import { entriesOf, usesTable } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { columnFields, dictionaryCard, readingNotes } from "./reading-view.ts";
import { rulesFields } from "./rules-fields.ts";
import { type Destination, saveBar } from "./save-bar.ts";
import { showMarked, tableWithBars } from "./table-bar.ts";
import { createWordSource } from "./word-source.ts";
import { wordTable } from "./word-table.ts";

/** The form of a challenge with many words. */
export function lessonForm(heading: string, editor: Editor, destination: Destination): HTMLElement {
  const source = createWordSource(editor);
  const language = languageControls(editor, source.readAgain);
  const table = wordTable(editor, source.addText);
  const fields = div(
    "stack",
    source.element,
    div("fields", ...columnFields(editor, source), field(t.language, language.menu)),
    language.question,
    readingNotes(editor, source, language),
    tableWithBars(editor, table),
    dictionaryCard(editor),
    div("fields", field(t.title, settingText(editor, "title", titleInput()))),
    ...rulesFields(editor),
  );

  async function objection(): Promise<string | undefined> {
    const seen = editor.draft.reading;
    if (!(await source.settle())) return t.unread;
    const { draft } = editor;
    const { reading } = draft;
    // Words that were read only by this click have not been seen, and neither has anything odd about them.
    if (reading && reading !== seen && reading.skippedCount + reading.doubts.length > 0) {
      showMarked(table);
      return t.lookFirst;
    }
    if (!usesTable(draft)) return language.ask();
    const { length } = entriesOf(draft);
    if (!length) return t.addFirst;
    if (length > MAX_ENTRIES) return t.tooMany({ limit: MAX_ENTRIES, over: length - MAX_ENTRIES });
    return showMarked(table, ".faulty") ? t.mendFirst : language.ask();
  }
  return sheet(heading, fields, saveBar(editor, destination, fields, objection).element);
}
