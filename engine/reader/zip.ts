import { Unzip, type UnzipFileInfo, UnzipInflate, unzipSync } from "fflate";
import { cause } from "../causes.ts";
import { malformed, Refusal } from "./types.ts";

export const MAX_INFLATED_BYTES = 20 * 1024 * 1024;
const MAX_FILES = 2_000;
/** Deflate can grow a thousandfold, so a small step bounds what one step can make. */
const STEP_BYTES = 2_048;

export const isZip = ([p, k, first, second]: Uint8Array): boolean =>
  p === 0x50 && k === 0x4b && (first === 3 || first === 5) && second === first + 1;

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
export function openArchive(bytes: Uint8Array): { names: string[]; text(name: string): string } {
  const files: UnzipFileInfo[] = [];
  function list(file: UnzipFileInfo): false {
    if (files.push(file) > MAX_FILES) throw damagedWorkbook();
    return false;
  }
  guarded(() => unzipSync(bytes, { filter: list }));
  let allowance = MAX_INFLATED_BYTES;

  /** A file's text, or "" if there is no such file. A workbook's names may be in any case. */
  function text(wanted: string): string {
    const { name, originalSize: size } =
      files.find((file) => file.name.toLowerCase() === wanted.toLowerCase()) ?? {};
    if (!size) return "";
    allowance -= size;
    if (allowance < 0) throw oversizedWorkbook();
    const inflated = new Uint8Array(size);
    let filled = 0;
    // Streamed, because `unzipSync` would inflate a bomb to its end before anyone could count.
    const unzip = new Unzip((file) => {
      file.ondata = (error, chunk) => {
        if (error || filled + chunk.length > size) throw damagedWorkbook();
        inflated.set(chunk, filled);
        filled += chunk.length;
      };
      if (file.name === name) file.start();
    });
    unzip.register(UnzipInflate);
    for (let at = 0; at < bytes.length && filled < size; at += STEP_BYTES) {
      guarded(() => unzip.push(bytes.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= bytes.length));
    }
    if (filled < size) throw damagedWorkbook();
    return new TextDecoder().decode(inflated);
  }
  return { names: files.map(({ name }) => name), text };
}
