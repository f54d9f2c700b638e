import { alphabetWith } from "../../../engine/words/alphabet.ts";
import { lengthOf, MAX_WORD_LENGTH } from "../../../engine/words/spelling.ts";
import { ApiError } from "../../../protocol/send.ts";
import { engineOn } from "../../engine.ts";
import type { Source } from "../../sources.ts";
import type { Engine } from "../../types.ts";
import { LineError } from "../failure.ts";
import { printableJson } from "../printable.ts";
import type { CheckFlags } from "../referee-flags.ts";
import { openSource } from "../word-file.ts";
import { asJson, type Outcome, type PrintedCheck, tellCheck, tellOutcomes } from "./report.ts";
import { type PrintedGame, readPrintedGames, readText } from "./transcript-file.ts";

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

function judge(
  engine: Engine,
  source: Source,
  game: PrintedGame,
  { length, mode, ties }: CheckFlags,
): PrintedCheck {
  const { turns } = game;
  try {
    const checked = engine.check({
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

/** Judges every game of every transcript. It exits with 1 for a lie or a wrong family, and with 2 if any cannot be judged. */
export async function check(flags: CheckFlags): Promise<void> {
  const source = await openSource(flags);
  const [engine, marks] = [engineOn(source), marksOf(source)];
  const outcomes: Outcome[] = [];
  for (const file of flags.transcripts) {
    try {
      for (const [at, game] of readPrintedGames(await readText(file), marks).entries()) {
        try {
          outcomes.push({ file, game: at + 1, checked: judge(engine, source, game, flags) });
        } catch (error) {
          outcomes.push({ file, game: at + 1, error: error as LineError });
        }
      }
    } catch (error) {
      outcomes.push({ file, error: error as LineError });
    }
  }

  const only = outcomes.length === 1 ? outcomes[0] : undefined;
  if (only?.error) throw only.error;
  const hasFault = outcomes.some(({ checked }) => checked && !checked.ok);
  process.exitCode = outcomes.some(({ error }) => error) ? 2 : +hasFault;
  if (flags.json)
    return console.log(
      printableJson(only?.checked ?? { ok: process.exitCode === 0, games: outcomes.map(asJson) }),
    );
  console.log(only?.checked ? tellCheck(only.checked, flags.mode) : tellOutcomes(outcomes, flags.mode));
  if (hasFault && !flags.words && !flags.list) {
    console.log(`The dictionary was the built-in list ${source.id}. Give yours with --words.`);
  }
}
