import * as readerText from "#messages/reader";
import * as t from "#messages/reading";
import * as refusals from "#messages/refusals";
import { redraw } from "../../../lib/redraw.ts";
import { addReading, type Columns, type Input, reviseReading, usesTable } from "../draft/draft.ts";
import type { Editor } from "../draft/editor.ts";
import { whyRefused } from "./reasons.ts";
import { isCancelled, Uploader } from "./uploader.ts";

const LARGEST_FILE_MB = 8;

/** Has the server read pasted words and files, which it does not store, and puts them in the draft. */
export class Reader {
  /** Why the last input was not read. */
  fault = "";
  /** Whether a file is being dragged over the page. */
  isFileOver = false;
  /** Resolves to whether the last reading in the queue succeeded. */
  #queue = Promise.resolve(true);
  /** Reads a refused input again, since another language may be all that it needs. */
  #retry?: () => Promise<boolean>;

  constructor(
    readonly editor: Editor,
    readonly uploader = new Uploader(),
  ) {}

  /** The paste box has changed. */
  type(text: string): void {
    [this.#retry, this.fault] = [undefined, ""];
    this.editor.set({ ...this.editor.draft, text });
  }

  readBox(): void {
    if (!this.editor.draft.text.trim()) this.editor.focus("paste");
    this.#enqueue(() => {
      const { text } = this.editor.draft;
      return text.trim() ? this.#read({ bytes: new Blob([text]) }, addReading, text) : undefined;
    });
  }

  readInput(input: Input): void {
    this.#enqueue(() => this.#read(input, addReading));
  }

  readFile(file?: File): void {
    if (!file) return;
    if (file.size > LARGEST_FILE_MB * 2 ** 20)
      this.#setFault(refusals.setup.body_too_large({ megabytes: LARGEST_FILE_MB }));
    // Copied, since a browser cannot read a file again once it has been changed on the disk.
    else
      file.arrayBuffer().then(
        (bytes) => this.readInput({ bytes: new Blob([bytes]), name: file.name }),
        () => this.#setFault(readerText.refusals.unreadable),
      );
  }

  /** Reads the last input again, in the draft's language, and with these columns. */
  readAgain(columns?: Columns): void {
    const shown = this.editor.draft.reading?.bytes;
    this.#enqueue(() => {
      if (this.#retry && !columns) return this.#retry();
      const last = this.editor.draft.reading;
      // Columns are those of the input that was on show.
      if (!last || (columns && last.bytes !== shown)) return undefined;
      const { bytes, name, chosen } = last;
      return this.#read({ bytes, name, chosen: { ...chosen, ...columns } }, reviseReading);
    });
  }

  /** Reads what is still in the paste box. Resolves to false if there are words that have not been read. */
  async finish(): Promise<boolean> {
    if (this.uploader.current && !(await this.#queue)) return false;
    const { draft } = this.editor;
    if (!usesTable(draft) || !draft.text.trim()) return true;
    this.readBox();
    return this.#queue;
  }

  /** Readings take turns, so that a slow network gives the same table as a quick one. */
  #enqueue(start: () => Promise<boolean> | undefined): void {
    this.#queue = this.#queue.then((wasRead) => start() ?? wasRead);
    redraw();
  }

  /** `typed` is the text that leaves the paste box once it has been read. */
  async #read(input: Input, merge: typeof addReading, typed = ""): Promise<boolean> {
    const { editor } = this;
    [this.#retry, this.fault] = [undefined, ""];
    try {
      const query = { ...input.chosen, lang: editor.draft.settings.lang };
      const preview = await this.uploader.send("/lists/preview", input.bytes, query);
      // Meanwhile the text may have been mended, or the table emptied.
      if (!editor.draft.text.startsWith(typed)) return false;
      if (merge === reviseReading && editor.draft.reading?.bytes !== input.bytes) return true;
      const draft = merge(editor.draft, { ...input, ...preview });
      const note = input.name ? t.readFrom({ count: preview.count, file: input.name }) : t.read(preview);
      editor.set({ ...draft, text: draft.text.slice(typed.length) }, note);
      return true;
    } catch (error) {
      if (isCancelled(error)) return false;
      if (merge === addReading) this.#retry = () => this.#read(input, merge, typed);
      this.#setFault(whyRefused(error));
      return false;
    }
  }

  #setFault(fault: string): void {
    this.fault = fault;
    redraw();
  }
}
