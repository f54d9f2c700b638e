import { statSync } from "node:fs";
import { resolve } from "node:path";
import { DEFAULT_LIST } from "../../../engine/words/built-in.ts";
import { builtInSource } from "../../sources.ts";
import { Program } from "../program.ts";
import { showProgress, stopOnSignals } from "../progress.ts";
import type { MarkFlags } from "../referee-flags.ts";
import { reasonOf } from "../system-errors.ts";
import { commandFor } from "./command.ts";
import { setExam } from "./exam.ts";
import { examine, type Verdict } from "./examine.ts";
import { openRecords, resultsAsJson } from "./records.ts";
import { type Result, tellResult, tellTotal, writeReport } from "./report.ts";
import type { Script } from "./script.ts";

const NO_GAME = {
  played: [],
  words: [],
  guesses: [],
  boards: [],
  families: [],
  expected: [],
  got: null,
  errorText: "",
};

async function markOne(file: string, exam: Script[], flags: MarkFlags): Promise<Verdict> {
  try {
    statSync(file);
  } catch (error) {
    return { fault: { ...NO_GAME, kind: "crash", message: `It cannot be opened: ${reasonOf(error)}.` } };
  }
  const command = commandFor(flags.run, file);
  return examine(exam, flags, (seconds) => new Program({ command, seconds }));
}

/** Marks every submission. It exits with 1 if any fails. */
export async function mark(flags: MarkFlags): Promise<void> {
  const { files, json } = flags;
  const saveRecords = openRecords(flags);
  const source = builtInSource(DEFAULT_LIST);
  const exam = setExam(flags.seed, (length) => source.load(length).text.trim().split("\n"));
  const progress = showProgress((done) => `Marked ${done} of ${files.length}`, process.stderr.isTTY);
  stopOnSignals(progress, "were the programs");

  const results: Result[] = [];
  // A folder that is named twice must not be compiled twice at once.
  const verdicts = new Map<string, Promise<Verdict>>();
  const waiting = files.entries();
  async function work(): Promise<void> {
    for (const [at, file] of waiting) {
      const verdict = verdicts.get(resolve(file)) ?? markOne(file, exam, flags);
      verdicts.set(resolve(file), verdict);
      results[at] = { file, ...(await verdict) };
      progress.step();
    }
  }
  await Promise.all(Array.from({ length: flags.jobs }, work)).finally(progress.clear);

  process.exitCode = results.some(({ fault }) => fault) ? 1 : 0;
  saveRecords(results);
  if (json) console.log(resultsAsJson(results, flags));
  else if (results.length === 1) process.stdout.write(writeReport(results[0], flags));
  else console.log(`${results.map(tellResult).join("\n")}\n\n${tellTotal(results, flags)}`);
}
