import * as readerText from "#messages/reader";
import * as t from "#messages/reading";
import * as refusals from "#messages/refusals";
import { button, div, h, setChildren } from "../../lib/dom.ts";
import { field } from "../../lib/fields.ts";
import { showValue } from "./controls.ts";
import { addReading, type Columns, type Input, reviseReading, usesTable } from "./draft.ts";
import type { Editor } from "./editor.ts";
import { whyRefused } from "./reading-notes.ts";
import { isCancelled, Uploader } from "./upload.ts";

const LARGEST_FILE_BYTES = 8 * 1024 * 1024;

export interface WordSource {
  element: HTMLElement;
  addText(text: string): void;
  /** Reads the last input again, in the draft's language, and with these columns. */
  readAgain(columns?: Columns): void;
  /** Reads what is still in the paste box. Resolves to false if there are words that have not been read. */
  settle(): Promise<boolean>;
}

/** Where words are pasted or a file is dropped. The server reads them, and stores nothing. */
export function createWordSource(editor: Editor): WordSource {
  const uploader = new Uploader();
  const fault = h("p", { class: "fault", role: "alert" });
  let reading = Promise.resolve(true);
  /** Another language may be all that a refused input needs. */
  let retry: (() => Promise<boolean>) | undefined;

  /** Readings take turns, so that a slow network gives the same table as a quick one. */
  function inTurn(start: () => Promise<boolean> | undefined): void {
    reading = reading.then((wasRead) => start() ?? wasRead);
  }

  /** `typed` is the text that leaves the paste box once it has been read. */
  async function read(input: Input, take: typeof addReading, typed = ""): Promise<boolean> {
    retry = undefined;
    setChildren(fault);
    try {
      const query = { ...input.chosen, lang: editor.draft.settings.lang };
      const preview = await uploader.send("/lists/preview", input.bytes, query);
      // Meanwhile the text may have been mended, or the table emptied.
      if (!editor.draft.text.startsWith(typed)) return false;
      if (take === reviseReading && editor.draft.reading?.bytes !== input.bytes) return true;
      const draft = take(editor.draft, { ...input, ...preview });
      const text = draft.text.slice(typed.length);
      editor.set(
        { ...draft, text },
        input.name ? t.readFrom({ count: preview.count, file: input.name }) : t.read(preview),
      );
      return true;
    } catch (error) {
      if (take === addReading && !isCancelled(error)) retry = () => read(input, take, typed);
      if (!isCancelled(error)) setChildren(fault, whyRefused(error));
      return false;
    }
  }

  const addInput = (input: Input): void => inTurn(() => read(input, addReading));

  function readBox(): void {
    if (!editor.draft.text.trim()) box.focus();
    inTurn(() => {
      const { text } = editor.draft;
      return text.trim() ? read({ bytes: new Blob([text]) }, addReading, text) : undefined;
    });
  }

  function readFile(file?: File): void {
    if (!file) return;
    if (file.size > LARGEST_FILE_BYTES) {
      setChildren(fault, refusals.setup.body_too_large({ megabytes: LARGEST_FILE_BYTES / 2 ** 20 }));
      return;
    }
    // Copied, since a browser cannot read a file again once it has been changed on the disk.
    file.arrayBuffer().then(
      (bytes) => addInput({ bytes: new Blob([bytes]), name: file.name }),
      () => setChildren(fault, readerText.refusals.unreadable),
    );
  }

  const box: HTMLTextAreaElement = h("textarea", {
    rows: 3,
    dir: "auto",
    spellcheck: "false",
    autocapitalize: "none",
    placeholder: t.example,
    oninput({ inputType }: InputEvent) {
      retry = undefined;
      setChildren(fault);
      editor.set({ ...editor.draft, text: box.value });
      if (inputType === "insertFromPaste") readBox();
    },
  });
  const picker: HTMLInputElement = h("input", {
    type: "file",
    hidden: true,
    onchange() {
      readFile(picker.files?.[0]);
      picker.value = "";
    },
  });
  const [paste, add] = [field(t.paste, box), button(t.add, readBox)];
  const choose = button(t.chooseFile, () => picker.click());
  const element = div("stack drop", paste, div("row", add, choose), picker, uploader.element, fault);
  editor.watch((draft) => {
    showValue(box, draft.text);
    paste.hidden = add.hidden = !usesTable(draft);
  });

  // A file may be dropped anywhere, since a near miss would otherwise replace the page with it.
  for (const type of ["dragover", "dragleave", "drop"] as const) {
    addEventListener(type, (event) => {
      if (!element.isConnected || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      element.classList.toggle("over", type === "dragover");
      if (type === "drop") readFile(event.dataTransfer.files[0]);
    });
  }

  return {
    element,
    addText: (text) => addInput({ bytes: new Blob([text]) }),
    readAgain(columns) {
      const shown = editor.draft.reading?.bytes;
      inTurn(() => {
        if (retry && !columns) return retry();
        const last = editor.draft.reading;
        // Columns are those of the input that was on show.
        if (!last || (columns && last.bytes !== shown)) return undefined;
        return read(
          { bytes: last.bytes, name: last.name, chosen: { ...last.chosen, ...columns } },
          reviseReading,
        );
      });
    },
    async settle() {
      if (uploader.element.hasChildNodes() && !(await reading)) return false;
      if (!usesTable(editor.draft) || !editor.draft.text.trim()) return true;
      readBox();
      return reading;
    },
  };
}
