import * as t from "#messages/word-table";
import { button } from "../../../ui/controls.ts";
import { takeFocus } from "../../../ui/focus.ts";
import { html, type View, when } from "../../../ui/view.ts";
import * as builderCss from "../builder.css";
import { markedRows } from "../draft/checks.ts";
import { type Draft, entriesOf, onlyReading, usesTable, withSettings } from "../draft/draft.ts";
import type { Form } from "./form.ts";
import * as css from "./word-table.css";

const emptied = (draft: Draft): Draft => ({ ...draft, rows: [], reading: undefined });
const everyday = (draft: Draft): Draft =>
  withSettings({ ...draft, reading: undefined }, { list: "everyday", lang: undefined });

/** Above the table: its size, what the last change did, and the ways to take that back or start again. */
export function tableBars(form: Form): View {
  const { editor } = form;
  const { draft, lastChange } = editor;
  const count = usesTable(draft) ? entriesOf(draft).length : 0;
  const status = [lastChange?.note, count > 0 && t.size({ count })].filter(Boolean).join(" ");
  const marked = markedRows(draft);
  const before = lastChange?.before;
  const isNewInput = before && draft.reading && draft.reading.bytes !== before.reading?.bytes;

  function action(label: string, change: (draft: Draft) => Draft, note?: string): View {
    function act(): void {
      editor.set(change(draft), note);
      editor.focus("status");
    }
    return button(label, act, "quiet");
  }
  const tableActions = (): View => [
    when(marked.length, (count) => button(t.toCheck({ count }), () => form.showRow(marked[0]))),
    when(isNewInput && entriesOf(before).length, () => action(t.onlyThese, onlyReading, t.othersRemoved)),
    count ? action(t.clear, emptied, t.cleared) : action(t.everyday, everyday),
  ];
  return html`
    <div class="${builderCss.tableBar} ${css.lastChange}">
      <p role="status" tabindex="-1" ${takeFocus(editor.focusRequest("status"))}>${status}</p>
      ${when(before, (earlier) => action(t.undo, () => earlier))}
    </div>
    <div class="row ${builderCss.tableBar}">${when(usesTable(draft), tableActions)}</div>`;
}
