import * as t from "#messages/word-table";
import { MAX_CLUE_LENGTH } from "../../../engine/words/entries.ts";
import { isComposing } from "../../lib/composing.ts";
import { button, type Child, div, h, p, setChildren, span } from "../../lib/dom.ts";
import { wordInput } from "../../lib/fields.ts";
import { icon } from "../../lib/icons.ts";
import { shorten } from "../../lib/refusals.ts";
import { type Fault, faultsOf, languageOf } from "./checks.ts";
import { showValue } from "./controls.ts";
import { type Draft, joinToClueAbove, nextId, type Row, replaceRow, usesTable, withRow } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { wordsFor } from "./reading-notes.ts";

/** A longer table scrolls by itself, so that the rest of the form stays near. */
const LONG = 30;

interface RowView {
  element: HTMLElement;
  draw(row: Row, place: number, lang: string, fault?: Fault): void;
}

function faultText(fault: Fault): string {
  if (fault.kind === "unplayable") return t.unplayable({ reason: wordsFor(fault.cause) });
  if (fault.kind === "repeated") return t.repeated({ place: fault.place });
  return fault.kind === "noWord" ? t.noWord : t.longClue({ limit: MAX_CLUE_LENGTH });
}

const focusWord = (row?: Element | null): void => row?.querySelector("input")?.focus();

function rowView(editor: Editor, initial: Row, onPaste: (text: string) => void): RowView {
  let row = initial;
  let shown = "";
  const change = (part: Partial<Row>): void => editor.set(withRow(editor.draft, { ...row, ...part }));
  const next = (): void => focusWord(element.nextElementSibling);

  const number = span("number");
  const word: HTMLInputElement = wordInput(next, {
    dir: "auto",
    enterkeyhint: "next",
    // A typo is underlined, since a class would learn it, but never changed.
    spellcheck: "true",
    autocorrect: "off",
    oninput: () => change({ word: word.value, doubt: undefined }),
    onpaste(event: ClipboardEvent) {
      const text = event.clipboardData?.getData("text") ?? "";
      if (!/[\n\t]| [-–—] /.test(text.trim())) return;
      event.preventDefault();
      onPaste(text);
    },
  });
  const clue: HTMLTextAreaElement = h("textarea", {
    rows: 1,
    dir: "auto",
    enterkeyhint: "next",
    placeholder: t.cluePlaceholder,
    oninput: () => change({ clue: clue.value }),
    onkeydown(event: KeyboardEvent) {
      if (event.key !== "Enter" || isComposing(event)) return;
      event.preventDefault();
      next();
    },
  });
  const remove = h("button", { type: "button", class: "tool", onclick: () => replace([]) }, icon("close"));
  const note = h("div", { class: "note", id: `note-${row.id}` });
  word.setAttribute("aria-describedby", note.id);
  const element = h("li", {}, number, word, clue, remove, note);

  /** Makes a change that takes this row away. */
  function giveWay(draft: Draft, said: (word: string) => string): void {
    const list = element.parentElement as HTMLElement;
    const index = [...list.children].indexOf(element);
    editor.set(draft, said(shorten(row.word)));
    // The row, and not its field, which would bring up a phone's keyboard.
    (list.children[index] as HTMLElement).focus();
  }

  function replace(entries: { word: string }[]): void {
    giveWay(replaceRow(editor.draft, row, entries), (word) =>
      entries.length ? t.replaced({ word }) : word ? t.removed({ word }) : t.removedRow,
    );
  }

  function remarks(place: number, fault?: Fault): Child[] {
    const leaveOut = button(t.leaveOut, () => replace([]));
    if (fault && !row.doubt) return [p("", faultText(fault)), fault.kind !== "longClue" && leaveOut];
    if (!row.doubt) return [];
    const { suggestion } = row.doubt;
    const names = suggestion?.map((entry) => shorten(entry.word)) ?? [];
    const keep = (): void => {
      change({ doubt: undefined });
      element.focus();
    };
    const join = (): void => giveWay(joinToClueAbove(editor.draft, row), (word) => t.joined({ word }));
    return [
      p("", wordsFor(row.doubt)),
      row.doubt.code === "maybe_wrapped" && place > 1 && button(t.join, join),
      suggestion?.length ? button(t.use({ names }), () => replace(suggestion)) : leaveOut,
      button(t.keep, keep),
    ];
  }

  element.tabIndex = -1;
  return {
    element,
    draw(now, place, lang, fault) {
      row = now;
      showValue(word, row.word);
      showValue(clue, row.clue);
      const isLast = place > editor.draft.rows.length;
      const state = JSON.stringify([place, isLast, lang, fault, row.doubt]);
      if (state === shown) return;
      shown = state;
      number.textContent = isLast ? "+" : `${place}`;
      Object.assign(word, { lang, placeholder: isLast ? t.wordPlaceholder : "" });
      word.setAttribute("aria-label", t.wordAt({ place }));
      word.setAttribute("aria-invalid", `${!!fault}`);
      clue.setAttribute("aria-label", t.clueAt({ place }));
      remove.setAttribute("aria-label", t.removeAt({ place }));
      element.className = isLast ? "last" : fault ? "faulty" : row.doubt ? "doubted" : "";
      setChildren(note, ...remarks(place, fault));
    },
  };
}

/** The table of words and clues, with an empty row at its end. `onPaste` gets a list that is pasted into a row. */
export function wordTable(editor: Editor, onPaste: (text: string) => void): HTMLElement {
  const views = new Map<number, RowView>();
  const list = h("ol", { "aria-label": t.title });
  const head = h("div", { class: "head", "aria-hidden": "true" }, span("", t.word), span("", t.clue));
  const element = div("word-table", head, list);

  editor.watch((draft: Draft) => {
    const rows = [...draft.rows, { id: nextId(draft.rows), word: "", clue: "" }];
    const [faults, lang] = [faultsOf(draft), languageOf(draft)];
    const ids = new Set(rows.map(({ id }) => id));
    for (const [id, view] of views) {
      if (ids.has(id)) continue;
      view.element.remove();
      views.delete(id);
    }
    let place = list.firstElementChild;
    for (const [index, row] of rows.entries()) {
      const view = views.get(row.id) ?? rowView(editor, row, onPaste);
      views.set(row.id, view);
      view.draw(row, index + 1, lang, faults.get(row.id));
      // A row that is in its place is not moved, which would take the focus from it.
      if (view.element === place) place = place.nextElementSibling;
      else list.insertBefore(view.element, place);
    }
    list.classList.toggle("long", rows.length > LONG);
    element.hidden = !usesTable(draft);
  });
  return element;
}
