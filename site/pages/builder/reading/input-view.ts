import { live } from "lit-html/directives/live.js";
import { createRef, type Ref, ref } from "lit-html/directives/ref.js";
import * as builderText from "#messages/builder";
import * as t from "#messages/reading";
import { redraw } from "../../../lib/redraw.ts";
import { button } from "../../../ui/controls.ts";
import { field, valueIn } from "../../../ui/fields.ts";
import { classes, effect, html, local, nothing, type View, when } from "../../../ui/view.ts";
import { usesTable } from "../draft/draft.ts";
import { faultLine, focusable, row } from "../parts.ts";
import type { Reader } from "./reader.ts";
import * as css from "./reading.css";
import type { Upload } from "./uploader.ts";

export function uploadProgress({ sent, cancel }: Upload): View {
  const bar = html`
    <label class=${css.progress}>
      <span>${sent < 1 ? t.sending : t.reading}</span><progress max="1" value=${sent < 1 ? sent : nothing}></progress>
    </label>`;
  return row(bar, button(builderText.cancel, cancel));
}

/** A file may be dropped anywhere, since a near miss would otherwise replace the page with it. */
function acceptDrops(reader: Reader, zone: HTMLElement): void {
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!zone.isConnected || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      reader.isFileOver = type === "dragover";
      if (type === "drop") reader.readFiles([...event.dataTransfer.files]);
      redraw();
    });
  }
}

/** Where words are pasted, or a file is chosen or dropped. */
export function inputView(reader: Reader): View {
  const { editor } = reader;
  const hasBox = usesTable(editor.draft);
  function onInput(event: InputEvent): void {
    reader.type(valueIn(event));
    if (event.inputType === "insertFromPaste") reader.readBox();
  }
  function onChosen({ target }: { target: HTMLInputElement }): void {
    reader.readFiles([...(target.files ?? [])]);
    target.value = "";
  }
  const box = (id: string): View => html`
    <textarea id=${id} rows="3" dir="auto" spellcheck="false" autocapitalize="none" placeholder=${t.example}
      .value=${live(editor.draft.text)} @input=${onInput} ${focusable(editor, "paste")}></textarea>`;
  const chooser = (picker: Ref<HTMLElement>): View => html`
    ${button(t.chooseFile, () => picker.value?.click())}<input type="file" multiple hidden ${ref(picker)} @change=${onChosen}>`;

  return html`
    <div class=${classes("stack", css.drop, reader.isFileOver && css.over)}
      ${effect(true, (zone) => acceptDrops(reader, zone))}>
      ${when(hasBox, () => field(t.paste, box))}
      <div class="row">
        ${when(hasBox, () => button(t.add, () => reader.readBox()))}
        ${local(createRef<HTMLElement>, chooser)}
      </div>
      ${when(reader.uploader.current, uploadProgress)}
      ${faultLine(reader.fault)}
    </div>`;
}
