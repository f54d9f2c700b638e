import type { NewList } from "../../protocol/schemas/list-schemas.ts";
import { button, div, h, moveFocus, p, setChildren } from "../lib/dom.ts";
import { field, select } from "../lib/fields.ts";
import * as t from "../messages/index.ts";
import type { Owned } from "../storage/owned.ts";
import { languageOptions } from "./languages.ts";
import type { OwnedItems } from "./owned-items.ts";
import { listPreview, refusal } from "./preview.ts";
import { upload } from "./upload.ts";

export interface WordSource {
  element: HTMLElement;
  /** The list that has been read, if any. */
  list(): NewList | undefined;
  /** Reads whatever is still unread. Resolves to false if there are words, and they could not be read. */
  settle(): Promise<boolean>;
  /** Marks the list as in use, so that the next upload does not delete it. */
  keep(): void;
  forget(id: string): void;
}

const LARGEST_FILE_BYTES = 8 * 1024 * 1024;

/** Where words are pasted or a file is dropped. Each change is uploaded, so the preview is the server's own reading. */
export function createWordSource(owned: OwnedItems, onChange: () => void): WordSource {
  const box = h("textarea", {
    rows: 6,
    dir: "auto",
    spellcheck: "false",
    placeholder: t.builder.exampleWords,
    oninput,
  });
  const picker: HTMLInputElement = h("input", {
    type: "file",
    hidden: true,
    onchange: () => takeFile(picker.files?.[0]),
  });
  const lang = select(languageOptions());
  const result = h("div", { class: "stack reading", role: "status", tabindex: -1 });
  let file: File | undefined;
  let column: string | undefined;
  let list: NewList | undefined;
  let draft: Owned | undefined;
  let isUnread = false;
  let reading = Promise.resolve();

  const content = (): Blob | undefined => file ?? (box.value.trim() ? new Blob([box.value]) : undefined);

  function oninput({ inputType }: InputEvent): void {
    [file, column, isUnread] = [undefined, undefined, true];
    // Typing waits for the button, since every upload is stored.
    if (inputType === "insertFromPaste") read();
  }

  function takeFile(chosen?: File): void {
    if (!chosen) return;
    [file, column] = [chosen, undefined];
    picker.value = "";
    read();
  }

  function pick(chosen: string): void {
    column = chosen;
    // The button that was pressed is about to go.
    moveFocus(result);
    read();
  }

  function read(): void {
    isUnread = true;
    reading = reading.then(() => (isUnread ? readNow() : undefined));
  }

  async function readNow(): Promise<void> {
    const [blob, superseded] = [content(), draft];
    [isUnread, list, draft] = [false, undefined, undefined];
    if (!blob) setChildren(result);
    else if (blob.size <= LARGEST_FILE_BYTES) await send(blob);
    else setChildren(result, p("fault", t.setupRefusals.body_too_large({ bytes: LARGEST_FILE_BYTES })));
    onChange();
    // One that cannot be deleted now stays among the owned items, for its owner to delete.
    if (superseded) await owned.delete(superseded).catch(() => {});
  }

  async function send(blob: Blob): Promise<void> {
    const name = file?.name.replace(/\.\w+$/, "").slice(0, 100) || t.builder.myWords;
    const label = h("span", {}, file ? t.builder.sendingFile(file.name) : t.builder.sendingWords);
    const bar = h("progress", { max: 1, value: 0 });
    setChildren(result, h("label", { class: "progress" }, label, bar));
    try {
      list = await upload(blob, { name, lang: lang.value, column }, (share) => {
        bar.value = share;
        if (share < 1) return;
        bar.removeAttribute("value");
        label.textContent = t.builder.reading;
      });
      const title = file ? name : `${list.sample.slice(0, 3).join(", ")}${list.count > 3 ? "…" : ""}`;
      draft = { kind: "list", id: list.id, name: title, token: list.deleteToken };
      owned.add(draft);
      setChildren(result, file && h("p", { class: "aside", dir: "auto" }, file.name), ...listPreview(list));
    } catch (error) {
      setChildren(result, ...refusal(error, pick));
    }
  }

  lang.onchange = read;
  const element = div(
    "stack drop",
    field(t.builder.paste, box),
    div(
      "row",
      button(t.builder.read, read),
      button(t.builder.chooseFile, () => picker.click()),
      field(t.builder.language, lang),
    ),
    picker,
    result,
  );

  // A file may be dropped anywhere, since a near miss would otherwise replace the page with it.
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      element.classList.toggle("over", type === "dragover");
      if (type === "drop") takeFile(event.dataTransfer.files[0]);
    });
  }

  return {
    element,
    list: () => list,
    async settle() {
      await reading;
      if (isUnread || (!list && content())) read();
      await reading;
      return !!list || !content();
    },
    keep() {
      draft = undefined;
    },
    forget(id) {
      if (id !== list?.id) return;
      // A file kept out of sight would be uploaded again with the next link.
      [list, draft, file, column] = [undefined, undefined, undefined, undefined];
      setChildren(result);
    },
  };
}
