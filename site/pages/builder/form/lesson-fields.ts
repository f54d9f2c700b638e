import { live } from "lit-html/directives/live.js";
import * as t from "#messages/builder";
import { field, fields, valueIn } from "../../../ui/fields.ts";
import { html, type View, when } from "../../../ui/view.ts";
import { usesTable } from "../draft/draft.ts";
import { inputView } from "../reading/input-view.ts";
import { columnMenus, dictionaryCard, readingNotes } from "../reading/reading-view.ts";
import { languageMenu, languageQuestion } from "./controls.ts";
import type { Form } from "./form.ts";
import { rulesFields } from "./rules-fields.ts";
import { tableBars } from "./table-bars.ts";
import { wordTable } from "./word-table.ts";

/** A challenge with many words. */
export function lessonFields(form: Form): View {
  const { draft } = form.editor;
  const title = (id: string): View => html`
    <input id=${id} maxlength="120" dir="auto" placeholder=${t.exampleTitle} .value=${live(draft.settings.title ?? "")}
      @input=${(event: Event) => form.change({ title: valueIn(event) })}>`;
  return [
    inputView(form.reader),
    fields(
      when(draft.reading, (reading) => columnMenus(form, reading)),
      languageMenu(form),
    ),
    languageQuestion(form),
    when(draft.reading, (reading) => readingNotes(form, reading)),
    html`<div>${tableBars(form)}${when(usesTable(draft), () => wordTable(form))}</div>`,
    dictionaryCard(form),
    fields(field(t.title, title)),
    rulesFields(form),
  ];
}
