import * as t from "#messages/word-table";
import { button, div, h, setChildren } from "../../lib/dom.ts";
import { faultsOf } from "./checks.ts";
import { type Draft, entriesOf, onlyReading, usesTable, withSettings } from "./draft.ts";
import type { Editor } from "./editor.ts";

/** Moves to the first row that is marked. Gives whether there is one. */
export function showMarked(table: HTMLElement, marks = ".faulty, .doubted"): boolean {
  const row = table.querySelector<HTMLElement>(marks);
  row?.focus({ preventScroll: true });
  row?.scrollIntoView({ block: "center" });
  return !!row;
}

/** The table under its bars: its size, what the last change did, and the ways to take that back or start again. */
export function tableWithBars(editor: Editor, table: HTMLElement): HTMLElement {
  const status = h("p", { role: "status", tabindex: -1 });
  const action = (label: string, change: (draft: Draft) => Draft, note?: string): HTMLElement =>
    button(
      label,
      () => {
        editor.set(change(editor.draft), note);
        status.focus({ preventScroll: true });
      },
      "quiet",
    );
  const undo = action(t.undo, (draft) => editor.last?.before ?? draft);
  const onlyThese = action(t.onlyThese, onlyReading, t.othersRemoved);
  const clear = action(t.clear, (draft) => ({ ...draft, rows: [], reading: undefined }), t.cleared);
  const everyday = action(t.everyday, (draft) =>
    withSettings({ ...draft, reading: undefined }, { list: "everyday", lang: undefined }),
  );
  const check = button("", () => showMarked(table));

  editor.watch((draft) => {
    const { last } = editor;
    const [isTable, count, faults] = [usesTable(draft), entriesOf(draft).length, faultsOf(draft)];
    const marked = draft.rows.filter(({ id, doubt }) => doubt || faults.has(id)).length;
    const isNewInput = last && draft.reading && draft.reading.bytes !== last.before.reading?.bytes;
    const text = [last?.note, isTable && count > 0 && t.size({ count })].filter(Boolean).join(" ");
    if (status.textContent !== text) setChildren(status, text);
    setChildren(check, t.toCheck({ count: marked }));
    check.hidden = !isTable || !marked;
    undo.hidden = !last;
    onlyThese.hidden = !isTable || !isNewInput || !entriesOf(last.before).length;
    clear.hidden = !isTable || !count;
    everyday.hidden = !isTable || count > 0;
  });
  return div(
    "table-with-bars",
    div("table-bar last-change", status, undo),
    div("row table-bar", check, onlyThese, clear, everyday),
    table,
  );
}
