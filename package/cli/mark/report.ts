/** What a student reads. */
import { stripVTControlCharacters } from "node:util";
import { spaced } from "../../../engine/text/draw.ts";
import type { FaultKind } from "../failure.ts";
import { printable } from "../printable.ts";
import type { MarkFlags } from "../referee-flags.ts";
import { counted } from "../wording.ts";
import type { Verdict } from "./examine.ts";
import { linesOf } from "./script.ts";
import type { Finding } from "./sitting.ts";

const WORDS_SHOWN = 12;
const ERROR_LINES_SHOWN = 15;
const LONGEST_ERROR_LINE = 200;

export interface Result extends Verdict {
  file: string;
}

const KINDS: Record<FaultKind, string> = {
  wrong_family: "wrong family",
  lie: "lie",
  crash: "crash",
  hang: "hang",
  unreadable: "unreadable output",
};

const MODES = {
  hurtful: "Keep the largest family.",
  helpful: "Keep the largest of the families that have the letter, and say no only if there is none.",
  evil: "Keep the family without the letter if there is one, and otherwise any.",
};

const TIES = {
  any: "Of several as large, take any.",
  alphabetical: "Of several as large, take the board that sorts first, with a blank before any letter.",
  "fewest-letters":
    "Of several as large, take the one that shows fewest letters, and then the board that sorts first, with a blank before any letter.",
};

function tellRule({ mode, ties = "any" }: MarkFlags): string {
  if (!mode) return "Keep any family. Only lies were looked for, and the choice of family was not judged.";
  return mode === "evil" ? MODES.evil : `${MODES[mode]} ${TIES[ties]}`;
}

const listed = (words: string[]): string =>
  words.slice(0, WORDS_SHOWN).join(", ") +
  (words.length > WORDS_SHOWN ? ` and ${words.length - WORDS_SHOWN} more` : "");
const indented = (lines: string[]): string[] => lines.map((line) => `  ${line}`);

/** The fault as a sentence. */
export const tellFault = ({ message, played }: Finding): string =>
  printable(played.length > 0 ? `It ${message}` : message);

export function tellResult({ file, fault, note }: Result): string {
  const name = printable(file);
  if (fault) return `FAIL  ${name}: ${KINDS[fault.kind]}. ${tellFault(fault)}`;
  return `pass  ${name}${note ? `: ${note}` : ""}`;
}

function tellGame({ words, guesses, boards, got, kind }: Finding): string[] {
  const answers = [
    ...boards.map(spaced),
    got === null ? "(no answer)" : kind === "unreadable" ? got : spaced(got),
  ];
  return [
    `The words: ${listed(words)}`,
    "",
    "The guesses, and your answers:",
    ...indented(guesses.map((guess, at) => `${guess}  ${answers[at]}`)),
  ];
}

function tellFamilies({ families, guesses, expected, got, kind }: Finding): string[] {
  const markOf = (board: string): string =>
    expected.includes(board) ? "right >" : board === got && kind === "wrong_family" ? "yours >" : "";
  const width = String(families[0].words.length).length;
  return [
    `The families for "${guesses.at(-1)}", of the words that were still possible:`,
    ...indented(
      families.map(
        ({ board, words }) =>
          `${markOf(board).padStart(7)} ${spaced(board)}  ${String(words.length).padStart(width)}  ${listed(words)}`,
      ),
    ),
  ];
}

/** Points out what the input has besides the one game, since shrinking would have taken it out if it did not matter. */
function tellHistory({ played, words, kind, isUncut }: Finding): string[] {
  if (isUncut) return [];
  // A line printed at a game's end is read as the next game's first answer.
  const stray = kind === "unreadable" ? " Do you print anything but the board when a game ends?" : "";
  const earlier = played.flatMap(({ games }) => games).length - 1;
  const others = played.flatMap((round) => round.words).length - words.length;
  const isLate = played.slice(0, -1).some(({ games }) => games.length > 0);
  return [
    earlier > 0 &&
      `This game came after ${counted(earlier, "other")}.${stray} Does "new" start afresh, from the whole dictionary?`,
    isLate && 'Its words came after the first game. Do you still read "word" lines then?',
    others > 0 &&
      `The dictionary also had ${counted(others, "word")} of another length, which this game must leave out.`,
  ].filter((line) => line !== false);
}

function tellErrors({ errorText }: Finding): string[] {
  const text = stripVTControlCharacters(errorText).replaceAll("\t", "    ").trimEnd();
  const lines = text.split(/\r?\n/).slice(-ERROR_LINES_SHOWN);
  return text
    ? ["The end of its standard error:", ...indented(lines.map((line) => line.slice(0, LONGEST_ERROR_LINE)))]
    : [];
}

function explain(fault: Finding): string[][] {
  if (fault.played.length === 0) return [];
  return [
    tellGame(fault),
    tellFamilies(fault),
    tellHistory(fault),
    tellErrors(fault),
    ["To see it again, give your program this input:", ...linesOf(fault.played)],
  ];
}

export function writeReport({ file, fault, note }: Result, flags: MarkFlags): string {
  const rule = [`The rule: ${tellRule(flags)}`];
  const paragraphs = fault
    ? [
        [`${file}: FAIL (${KINDS[fault.kind]}), with seed ${flags.seed}`, tellFault(fault)],
        rule,
        ...explain(fault),
      ]
    : [[`${file}: PASS, with seed ${flags.seed}`, note ?? "Every answer kept the rule."], rule];
  return `${paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(printable).join("\n"))
    .join("\n\n")}\n`;
}

export function tellTotal(results: Result[], { mode, reports }: MarkFlags): string {
  const faults = results.flatMap(({ fault }) => fault ?? []);
  const noneStarted = faults.length === results.length && faults.every(({ kind }) => kind === "crash");
  return [
    `${results.length - faults.length} of ${results.length} passed.`,
    !mode && "The choice of family was not judged: add --mode hurtful.",
    noneStarted && "Every one crashed, so check the command of --run.",
    reports
      ? `The reports are in ${printable(reports)}.`
      : faults.length > 0 && "Add --reports DIR for the details.",
  ]
    .filter(Boolean)
    .join(" ");
}
