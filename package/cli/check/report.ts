import { quote } from "../../../engine/result.ts";
import type { Check, CheckedTurn, Exchange } from "../../../engine/rules/types.ts";
import { tellPar } from "../../../engine/text/draw.ts";
import { BLANK } from "../../../engine/words/spelling.ts";
import type { LineError } from "../failure.ts";
import { drawFamilies } from "../families.ts";
import { printable } from "../printable.ts";
import { counted } from "../wording.ts";

const BOARDS_NAMED = 3;

/** A turn's verdict, with what the transcript said and where. */
type PrintedTurn = CheckedTurn & Exchange & { line: number };
export type PrintedCheck = Omit<Check, "turns"> & { turns: PrintedTurn[] };

/** One game's verdict, or why it or its whole file cannot be judged. */
export interface Outcome {
  file: string;
  /** Counted from 1 in its file. */
  game?: number;
  checked?: PrintedCheck;
  error?: LineError;
}

function tellFault({ guess, pattern, line, expected }: PrintedTurn, at: number, mode?: string): string {
  const [where, answer] = [`Turn ${at + 1} (line ${line})`, `${quote(guess)} was answered with ${pattern}`];
  if (!expected) return `${where} is a lie: ${answer}, and no word fits that.`;
  const boards = expected.slice(0, BOARDS_NAMED).join(" or ");
  return `${where} is the wrong family: ${answer}, where ${mode} gives ${boards}${expected.length > BOARDS_NAMED ? " or another as large" : ""}.`;
}

const tellRule = (mode?: string): string =>
  mode
    ? `, and each family is one that ${mode} may choose.`
    : ". The choice of family was not judged: add --mode hurtful.";

function tellSuccess({ turns, misses, par }: PrintedCheck, mode?: string): string {
  const { pattern, possible } = turns[turns.length - 1];
  const rest = pattern.includes(BLANK)
    ? ` The last board is ${pattern}, with ${counted(possible, "word")} possible.`
    : "";
  return `OK: no lie in ${counted(turns.length, "turn")}${tellRule(mode)}\nMisses: ${misses}, against a par of ${tellPar(par)}.${rest}`;
}

/** The first fault with its turn's families, and a lie that comes after it. */
export function tellCheck(checked: PrintedCheck, mode?: string): string {
  const { turns } = checked;
  const first = turns.findIndex(({ verdict }) => verdict !== "ok");
  if (first < 0) return tellSuccess(checked, mode);
  const { families, familyCount, expected } = turns[first];
  const last = turns.length - 1;
  return [
    tellFault(turns[first], first, mode),
    "The families at that turn:",
    drawFamilies(
      families,
      ({ chosen, pattern }) => (chosen ? "given >" : expected?.includes(pattern) ? `${mode} >` : ""),
      familyCount,
    ),
    ...(last > first && turns[last].verdict === "lie" ? [tellFault(turns[last], last)] : []),
  ].join("\n");
}

export function asJson({ file, game, checked, error }: Outcome): object {
  return {
    file,
    game,
    ...(checked ?? { ok: false, error: error?.message, line: error?.line, turn: error?.turn }),
  };
}

/** For each file, its first game that is at fault or cannot be judged, and how many more there are. */
export function tellOutcomes(outcomes: Outcome[], mode?: string): string {
  const files = [...new Set(outcomes.map(({ file }) => file))];
  return files
    .map((file) => {
      const name = file === "-" ? "Standard input" : printable(file);
      const own = outcomes.filter((outcome) => outcome.file === file);
      const failed = own.filter(({ checked }) => !checked?.ok);
      if (failed.length === 0)
        return `${name}: OK: no lie in ${counted(own.length, "game")}${tellRule(mode)}`;
      const { game, checked, error } = failed[0];
      const where = own.length > 1 ? `${name}, game ${game}` : name;
      const more = own.length > 1 ? `\n${own.length - failed.length} of its ${own.length} games passed.` : "";
      return `${where}: ${checked ? tellCheck(checked, mode) : printable(error?.message ?? "")}${more}`;
    })
    .join("\n");
}
