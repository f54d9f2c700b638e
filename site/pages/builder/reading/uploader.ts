import type { ListPreview, NewList, PreviewQuery } from "../../../../protocol/schemas/list-schemas.ts";
import { ApiError } from "../../../../protocol/send.ts";
import { redraw } from "../../../lib/redraw.ts";

interface Answers {
  "/lists": NewList;
  "/lists/preview": ListPreview;
}

export interface Upload {
  /** The share of the file that has gone, from 0 to 1. */
  sent: number;
  /** Makes `send` reject with an error that `isCancelled`. */
  cancel(): void;
}

export const isCancelled = (error: unknown): boolean =>
  error instanceof DOMException && error.name === "AbortError";

/** Sends a file. Its user sends one at a time. */
export class Uploader {
  current?: Upload;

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
    const answer = new Promise<Answers[Path]>((resolve, reject) => {
      const request = new XMLHttpRequest();
      let onAnswer: typeof onTooLate = resolve;
      const upload: Upload = {
        sent: 0,
        cancel() {
          onAnswer = onTooLate;
          reject(new DOMException("Cancelled", "AbortError"));
          if (upload.sent < 1) request.abort();
        },
      };
      const search = new URLSearchParams(Object.entries(query).filter(([, value]) => value));
      request.open("POST", `/api/v1${path}?${search}`);
      request.responseType = "json";
      request.upload.onprogress = ({ loaded, total }) => {
        upload.sent = loaded / total;
        redraw();
      };
      request.onloadend = () => {
        const { status, response } = request;
        if (status >= 200 && status < 300 && response) onAnswer?.(response);
        else reject(response?.code ? new ApiError(response) : new Error(`The upload ended with ${status}`));
      };
      request.send(file);
      this.#show(upload);
    });
    return answer.finally(() => this.#show(undefined));
  }

  #show(upload?: Upload): void {
    this.current = upload;
    redraw();
  }
}
