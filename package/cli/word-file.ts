import { createReadStream } from "node:fs";
import { readFile } from "../../engine/reader/index.ts";
import { MAX_LIST_BYTES, type ReadList } from "../../engine/reader/read-list.ts";
import { quote } from "../../engine/result.ts";
import { DEFAULT_LIST } from "../../engine/words/built-in.ts";
import { builtInSource, ownSource, type Source } from "../sources.ts";
import type { WordFlags } from "./flags.ts";
import { printable } from "./printable.ts";
import { reasonOf } from "./system-errors.ts";
import { counted } from "./wording.ts";

const LINES_SHOWN = 5;

/** Stops one byte past the limit, since the file may be a pipe with no end. */
async function readBytes(path: string): Promise<Uint8Array> {
  try {
    return Buffer.concat(await createReadStream(path, { end: MAX_LIST_BYTES }).toArray());
  } catch (error) {
    throw new Error(`Cannot read ${path}: ${reasonOf(error)}.`);
  }
}

/** The reader's sentence, with the API's parameters as flags. */
function withFlags(sentence: string): string {
  return sentence.replace(/`(lang|column|encoding)(=[^`]*)?`/g, "--$1$2");
}

/** Reads a word list as the site reads an upload. */
export async function readWordFile(path: string, { lang, column, encoding }: WordFlags): Promise<ReadList> {
  const bytes = await readBytes(path);
  if (bytes.length > MAX_LIST_BYTES) throw new Error(`${path} is over ${MAX_LIST_BYTES / 2 ** 20} MiB.`);
  const read = readFile(bytes, { lang, column, encoding });
  if (!read.ok) throw new Error(`${path}: ${withFlags(read.detail)}`);
  return read.value;
}

function firstOf(reports: { line?: number; text: string; reason: string }[], count: number): string[] {
  const shown = reports
    .slice(0, LINES_SHOWN)
    .map(({ line, text, reason }) =>
      line ? `  line ${line}, ${quote(text)}: ${reason}` : `  ${withFlags(reason)}`,
    );
  return count > shown.length ? [...shown, `  and ${count - shown.length} more`] : shown;
}

/** What was read, the first things that were not, and the first doubts. */
export function describeList({ count, skipped, skippedCount, doubts }: ReadList): string {
  return [
    `Read ${counted(count, "word")}${skippedCount === 0 ? "." : `, and skipped ${skippedCount}:`}`,
    ...firstOf(skipped, skippedCount),
    ...(doubts.length > 0 ? ["Please check:", ...firstOf(doubts, doubts.length)] : []),
  ].join("\n");
}

/** The words that the flags name. A word that was left out or misread may change a verdict, so standard error tells of it. */
export async function openSource(flags: WordFlags): Promise<Source> {
  if (!flags.words) return builtInSource(flags.list ?? DEFAULT_LIST);
  const read = await readWordFile(flags.words, flags);
  if (read.skippedCount > 0 || read.doubts.length > 0)
    console.error(describeList(read).split("\n").map(printable).join("\n"));
  return ownSource(read);
}
