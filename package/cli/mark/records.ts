/** What a lecturer keeps: the JSON, the CSV and the folder of reports. */
import { appendFileSync, existsSync, mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeCsv } from "../../../protocol/csv.ts";
import { printable, printableJson } from "../printable.ts";
import type { MarkFlags } from "../referee-flags.ts";
import { reasonOf } from "../system-errors.ts";
import { type Result, tellFault, writeReport } from "./report.ts";
import { linesOf } from "./script.ts";

const COLUMNS = ["file", "result", "kind", "message", "words", "guesses", "expected", "got", "report"];
/** In characters, of up to four bytes each, within the 255 that a file's name may have. */
const LONGEST_NAME = 60;
const WORDS_IN_A_CELL = 100;

export function resultsAsJson(results: Result[], { mode, ties = "any", seed }: MarkFlags): string {
  const rows = results.map(({ file, fault, note }) => {
    if (!fault) return { file, ok: true, note };
    const { kind, words, guesses, boards, expected, got, played } = fault;
    const message = tellFault(fault);
    return {
      file,
      ok: false,
      fault: { kind, words, guesses, boards, expected, got, message, input: linesOf(played) },
    };
  });
  return printableJson({ mode: mode ?? null, ties, seed, results: rows });
}

/** A plain name for each submission's report, and no two alike even where case is ignored. */
export function reportNames(files: string[]): string[] {
  const taken = new Set<string>();
  return files.map((file) => {
    const plain = file.normalize().replace(/[^\p{L}\p{M}\p{N}._-]+/gu, "_");
    const stem =
      [...plain]
        .slice(-LONGEST_NAME)
        .join("")
        .replace(/^[._-]+|[._]+$/g, "") || "report";
    let name = `${stem}.txt`;
    for (let nth = 2; taken.has(name.toLowerCase()); nth++) name = `${stem}-${nth}.txt`;
    taken.add(name.toLowerCase());
    return name;
  });
}

function writing(path: string, write: (path: string) => void): void {
  try {
    write(path);
  } catch (error) {
    throw new Error(`Cannot write ${path}: ${reasonOf(error)}.`);
  }
}

/** Fails before any marking is done, and gives the function that writes everything after it. */
export function openRecords(flags: MarkFlags): (results: Result[]) => void {
  const { csv, reports, files } = flags;
  // As in `--csv *.py`, where the first submission would be written over.
  if (csv && !/\.csv$/i.test(csv) && existsSync(csv) && statSync(csv).isFile() && statSync(csv).size > 0)
    throw new Error(`--csv would write over ${csv}. Name a .csv file.`);
  if (reports) writing(reports, (path) => mkdirSync(path, { recursive: true }));
  if (csv) writing(csv, (path) => appendFileSync(path, ""));
  const paths = reports ? reportNames(files).map((name) => join(reports, name)) : [];

  return (results) => {
    const rows = results.map(({ file, fault, note }, at) =>
      [
        file,
        fault ? "fail" : "pass",
        fault?.kind,
        fault ? tellFault(fault) : note,
        fault?.words.slice(0, WORDS_IN_A_CELL).join(" "),
        fault?.guesses.join(" "),
        fault?.expected.join(" "),
        fault?.got,
        paths[at],
      ].map((cell) => printable(cell ?? "")),
    );
    if (csv) writing(csv, (path) => writeFileSync(path, writeCsv([COLUMNS, ...rows])));
    for (const [at, each] of paths.entries())
      writing(each, (path) => writeFileSync(path, writeReport(results[at], flags)));
  };
}
