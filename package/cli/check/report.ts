import { quote } from "../../../engine/result.ts";
import type { Check, CheckedTurn, Exchange } from "../../../engine/rules/types.ts";
import { tellPar } from "../../../engine/text/draw.ts";
import { BLANK } from "../../../engine/words/spelling.ts";
import { drawFamilies } from "../families.ts";
import { counted } from "../wording.ts";

const BOARDS_NAMED = 3;

/** A turn's verdict, with what the transcript said and where. */
type PrintedTurn = CheckedTurn & Exchange & { line: number };
export type PrintedCheck = Omit<Check, "turns"> & { turns: PrintedTurn[] };

function tellFault({ guess, pattern, line, expected }: PrintedTurn, at: number, mode?: string): string {
  const [where, answer] = [`Turn ${at + 1} (line ${line})`, `${quote(guess)} was answered with ${pattern}`];
  if (!expected) return `${where} is a lie: ${answer}, and no word fits that.`;
  const boards = expected.slice(0, BOARDS_NAMED).join(" or ");
  return `${where} is the wrong family: ${answer}, where ${mode} gives ${boards}${expected.length > BOARDS_NAMED ? " or another as large" : ""}.`;
}

function tellSuccess({ turns, misses, par }: PrintedCheck, mode?: string): string {
  const rule = mode
    ? `, and each family is one that ${mode} may choose.`
    : ". The choice of family was not judged: add --mode hurtful.";
  const { pattern, possible } = turns[turns.length - 1];
  const rest = pattern.includes(BLANK)
    ? ` The last board is ${pattern}, with ${counted(possible, "word")} possible.`
    : "";
  return `OK: no lie in ${counted(turns.length, "turn")}${rule}\nMisses: ${misses}, against a par of ${tellPar(par)}.${rest}`;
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
