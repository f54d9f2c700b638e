import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { cause } from "../causes.ts";
import { malformed, Refusal } from "./types.ts";

export const MAX_INFLATED_BYTES = 20 * 1024 * 1024;
const MAX_FILES = 2_000;
/** Deflate can grow a thousandfold, so a small step bounds what one step can make. */
const STEP_BYTES = 2_048;

export function isZip(bytes: Uint8Array): boolean {
  return (
    bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5) && bytes[3] === bytes[2] + 1
  );
}

export const damagedWorkbook = (): Refusal => malformed(cause("damaged_workbook"));

export function oversizedWorkbook(): Refusal {
  const why = cause("workbook_too_large", { megabytes: MAX_INFLATED_BYTES / 2 ** 20 });
  return new Refusal("body_too_large", why.reason, { cause: why });
}

function guarded(unzip: () => void): void {
  try {
    unzip();
  } catch (error) {
    throw error instanceof Refusal ? error : damagedWorkbook();
  }
}

/** A ZIP file that yields no more than `MAX_INFLATED_BYTES` in all, whatever sizes it claims. */
export class Archive {
  readonly #bytes: Uint8Array;
  readonly #sizes = new Map<string, number>();
  #allowance = MAX_INFLATED_BYTES;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    let files = 0;
    guarded(() =>
      unzipSync(bytes, {
        filter: ({ name, originalSize }) => {
          if (++files > MAX_FILES) throw damagedWorkbook();
          this.#sizes.set(name, originalSize);
          return false;
        },
      }),
    );
  }

  get names(): string[] {
    return [...this.#sizes.keys()];
  }

  /** A file's text, or "" if there is no such file. */
  text(name: string): string {
    const size = this.#sizes.get(name);
    if (!size) return "";
    this.#allowance -= size;
    if (this.#allowance < 0) throw oversizedWorkbook();
    const inflated = new Uint8Array(size);
    let filled = 0;
    // Streamed, because `unzipSync` would inflate a bomb to its end before anyone could count.
    const unzip = new Unzip((file) => {
      if (file.name !== name) return;
      file.ondata = (error, chunk) => {
        if (error || filled + chunk.length > size) throw damagedWorkbook();
        inflated.set(chunk, filled);
        filled += chunk.length;
      };
      file.start();
    });
    unzip.register(UnzipInflate);
    guarded(() => {
      for (let at = 0; at < this.#bytes.length && filled < size; at += STEP_BYTES) {
        unzip.push(this.#bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= this.#bytes.length);
      }
    });
    if (filled < size) throw damagedWorkbook();
    return new TextDecoder().decode(inflated);
  }
}
