/**
 * Bounds the files that one isolate holds at once. Its objects share this module, as they share its memory. Reading
 * a file never waits, so only files that are still arriving add up.
 */

import { MAX_LIST_BYTES } from "../../engine/reader/read-list.ts";

const SMALL_FILE_BYTES = 256 * 1024;
/** Large files have a lower limit, so that they never crowd out a class's small ones. */
const MOST_LARGE_BYTES = MAX_LIST_BYTES + 4 * SMALL_FILE_BYTES;
const MOST_BYTES = 3 * MAX_LIST_BYTES;
const STALLED_MS = 15_000;

/** A file that is arriving. */
export class ArrivingFile {
  static readonly #arriving = new Set<ArrivingFile>();

  readonly pieces: Uint8Array[] = [];
  isEnded = false;
  #bytes = 0;
  #lastPieceAt = 0;

  /** Keeps a piece, or ends the upload if the isolate holds too much. */
  keep(piece: Uint8Array, now = Date.now()): boolean {
    if (this.isEnded) return false;
    this.pieces.push(piece);
    this.#bytes += piece.length;
    this.#lastPieceAt = now;
    ArrivingFile.#arriving.add(this);
    const limit = this.#bytes > SMALL_FILE_BYTES ? MOST_LARGE_BYTES : MOST_BYTES;
    // An object that was killed never ends its upload, and no timer of its own would fire, so the next upload ends it.
    for (const other of ArrivingFile.#arriving) {
      if (now - other.#lastPieceAt > STALLED_MS && ArrivingFile.#held() > limit) other.end();
    }
    if (ArrivingFile.#held() > limit) this.end();
    return !this.isEnded;
  }

  end(): void {
    this.isEnded = true;
    this.pieces.length = 0;
    ArrivingFile.#arriving.delete(this);
  }

  static #held(): number {
    return [...ArrivingFile.#arriving].reduce((sum, upload) => sum + upload.#bytes, 0);
  }
}
