import { createReadStream } from "node:fs";
import { readFile } from "../../../engine/reader/index.ts";
import { MAX_LIST_BYTES, type ReadList } from "../../../engine/reader/read-list.ts";
import { type Failure, quote } from "../../../engine/result.ts";
import type { PlayFlags } from "../flags.ts";
import { reasonOf } from "../system-errors.ts";

const SKIPPED_SHOWN = 5;

/** Stops one byte past the limit, since the file may be a pipe with no end. */
async function readBytes(path: string): Promise<Uint8Array> {
  try {
    return Buffer.concat(await createReadStream(path, { end: MAX_LIST_BYTES }).toArray());
  } catch (error) {
    throw new Error(`Cannot read ${path}: ${reasonOf(error)}.`);
  }
}

/** The reader's sentence, with the API's parameters as flags. */
function explain({ detail }: Failure): string {
  return detail.replace(/`(lang|column)(=[^`]*)?`/g, "--$1$2");
}

/** Reads a word list as the site reads an upload. */
export async function readWordFile(path: string, { lang, column }: PlayFlags): Promise<ReadList> {
  const bytes = await readBytes(path);
  if (bytes.length > MAX_LIST_BYTES) throw new Error(`${path} is over ${MAX_LIST_BYTES / 2 ** 20} MiB.`);
  const read = readFile(bytes, { lang, column });
  if (!read.ok) throw new Error(`${path}: ${explain(read)}`);
  return read.value;
}

/** What was read, and the first things that were not. */
export function describeList({ count, skipped, skippedCount }: ReadList): string {
  const read = `Read ${count} ${count === 1 ? "word" : "words"}`;
  if (skippedCount === 0) return `${read}.`;
  const shown = skipped.slice(0, SKIPPED_SHOWN);
  return [
    `${read}, and skipped ${skippedCount}:`,
    ...shown.map(({ line, text, reason }) => `  line ${line}, ${quote(text)}: ${reason}`),
    ...(skippedCount > shown.length ? [`  and ${skippedCount - shown.length} more`] : []),
  ].join("\n");
}
