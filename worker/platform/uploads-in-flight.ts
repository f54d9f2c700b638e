/**
 * Bounds the files that one isolate holds at once. Its objects share this module, as they share its memory. Reading
 * a file never waits, so only files that are still arriving add up.
 */

import { MAX_LIST_BYTES } from "../../engine/reader/read-list.ts";

const SMALL_FILE_BYTES = 256 * 1024;
/** Large files stop well short of the whole room, so that they never crowd out a class's small ones. */
const LARGE_ROOM_BYTES = MAX_LIST_BYTES + 4 * SMALL_FILE_BYTES;
const ROOM_BYTES = 3 * MAX_LIST_BYTES;
const STALLED_MS = 15_000;

/** A file that is arriving. */
export class ArrivingFile {
  static readonly #arriving = new Set<ArrivingFile>();

  readonly pieces: Uint8Array[] = [];
  isOver = false;
  #bytes = 0;
  #heardAt = 0;

  /** Keeps a piece, if there is room. If not, the whole upload is over. */
  keep(piece: Uint8Array, now = Date.now()): boolean {
    if (this.isOver) return false;
    this.pieces.push(piece);
    this.#bytes += piece.length;
    this.#heardAt = now;
    ArrivingFile.#arriving.add(this);
    const room = this.#bytes > SMALL_FILE_BYTES ? LARGE_ROOM_BYTES : ROOM_BYTES;
    // An object that was killed never ends its upload, and no timer of its own would fire: a newcomer ends it.
    for (const other of ArrivingFile.#arriving) {
      if (now - other.#heardAt > STALLED_MS && ArrivingFile.#held() > room) other.end();
    }
    if (ArrivingFile.#held() > room) this.end();
    return !this.isOver;
  }

  end(): void {
    this.isOver = true;
    this.pieces.length = 0;
    ArrivingFile.#arriving.delete(this);
  }

  static #held(): number {
    return [...ArrivingFile.#arriving].reduce((sum, upload) => sum + upload.#bytes, 0);
  }
}
