import { alphabetWith } from "../../../engine/words/alphabet.ts";
import { lengthOf, MAX_WORD_LENGTH } from "../../../engine/words/spelling.ts";
import { ApiError } from "../../../protocol/send.ts";
import { engineOn } from "../../engine.ts";
import type { Source } from "../../sources.ts";
import { LineError } from "../failure.ts";
import type { CheckFlags } from "../referee-flags.ts";
import { openSource } from "../word-file.ts";
import { type PrintedCheck, tellCheck } from "./report.ts";
import { type PrintedGame, readPrintedGame, readText } from "./transcript-file.ts";

/** The spaces and punctuation in a list's words. The built-in lists have none. */
function marksOf({ id, lengths, load }: Source): string {
  const text = id ? "" : lengths.map(({ length }) => load(length).text).join("");
  return [...new Set(text.match(/[^\p{L}\n]/gu))].join("");
}

/** The length of most boards, so that an odd one is blamed even if it comes first. */
function usualLength({ opening, turns }: PrintedGame): number {
  const lengths = [...(opening ? [opening] : []), ...turns.map(({ pattern }) => pattern)].map(lengthOf);
  const count = (length: number): number => lengths.filter((each) => each === length).length;
  return [...new Set(lengths)].reduce((usual, length) => (count(length) > count(usual) ? length : usual));
}

function judge(source: Source, game: PrintedGame, { length, mode, ties }: CheckFlags): PrintedCheck {
  const { turns } = game;
  try {
    const checked = engineOn(source).check({
      length: length ?? Math.min(usualLength(game), MAX_WORD_LENGTH),
      turns: turns.map(({ guess, pattern }) => ({ guess, pattern })),
      mode,
      ties,
    });
    const alphabet = alphabetWith(source.letters);
    const placed = checked.turns.map((turn, at) => ({
      line: turns[at].line,
      pattern: alphabet.lowerCase(turns[at].pattern),
      ...turn,
    }));
    return { ...checked, turns: placed };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const turn = Number(error.problem.values?.turn ?? (error.code === "no_words_of_length" && 1));
    if (!turn) throw error;
    const { line } = turns[turn - 1];
    throw new LineError(
      `Turn ${turn} (line ${line}): ${error.message.replace(/^Turn \d+: /, "")}`,
      line,
      turn,
    );
  }
}

/** Judges a transcript. It exits with 1 for a lie or a wrong family. */
export async function check(flags: CheckFlags): Promise<void> {
  const source = await openSource(flags);
  const game = readPrintedGame(await readText(flags.transcript, source.lang), marksOf(source));
  const checked = judge(source, game, flags);
  process.exitCode = checked.ok ? 0 : 1;
  console.log(flags.json ? JSON.stringify(checked) : tellCheck(checked, flags.mode));
  if (!checked.ok && !flags.json && !flags.words && !flags.list) {
    console.log(`The dictionary was the built-in list ${source.id}. Give yours with --words.`);
  }
}
