import * as builderText from "#messages/builder";
import * as t from "#messages/reading";
import type { ListPreview, NewList, PreviewQuery } from "../../../protocol/schemas/list-schemas.ts";
import { ApiError } from "../../../protocol/send.ts";
import { button, div, h, setChildren } from "../../lib/dom.ts";

interface Answers {
  "/lists": NewList;
  "/lists/preview": ListPreview;
}

export const isCancelled = (error: unknown): boolean =>
  error instanceof DOMException && error.name === "AbortError";

/** Sends one file at a time, and shows its progress beside a button that cancels it. */
export class Uploader {
  readonly element = div("upload");
  /** Makes the `send` under way reject with an error that `isCancelled`. */
  cancel = (): void => {};

  /**
   * Uses XMLHttpRequest, since `fetch` cannot report how much has been sent. A file that has all gone cannot be
   * called back, so after a cancel `onTooLate` gets its answer.
   */
  send<Path extends keyof Answers>(
    path: Path,
    file: Blob,
    query: PreviewQuery,
    onTooLate?: (answer: Answers[Path]) => void,
  ): Promise<Answers[Path]> {
    this.cancel();
    const label = h("span", {}, t.sending);
    const bar = h("progress", { max: 1, value: 0 });
    const line = div(
      "row",
      h("label", { class: "progress" }, label, bar),
      button(builderText.cancel, () => this.cancel()),
    );
    setChildren(this.element, line);

    return new Promise((resolve, reject) => {
      const request = new XMLHttpRequest();
      let [isSent, onAnswer] = [false, resolve as typeof onTooLate];
      this.cancel = () => {
        onAnswer = onTooLate;
        line.remove();
        reject(new DOMException("Cancelled", "AbortError"));
        if (!isSent) request.abort();
      };
      const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
      request.open("POST", `/api/v1${path}?${search}`);
      request.responseType = "json";
      request.upload.onprogress = ({ loaded, total }) => {
        isSent = loaded === total;
        bar.value = loaded / total;
        if (!isSent) return;
        bar.removeAttribute("value");
        label.textContent = t.reading;
      };
      request.onloadend = () => {
        const { status, response } = request;
        line.remove();
        if (status >= 200 && status < 300 && response) onAnswer?.(response);
        else reject(response?.code ? new ApiError(response) : new Error(`The upload ended with ${status}`));
      };
      request.send(file);
    });
  }
}
