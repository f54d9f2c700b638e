/** Cuts a fault down to what a student can work out by hand. Every smaller case is one that the program really failed. */
import { linesOf, type Script } from "./script.ts";
import type { Finding } from "./sitting.ts";

/** Each try starts the program again. */
const MOST_TRIES = 60;
/** One game on so few words and guesses is easy already. */
const EASY = { words: 4, guesses: 2 };
/** When so many large cuts fail in a row, it is the size that brings the fault out. */
const MOST_FAILED_CUTS = 10;
const LARGE_CUT = 16;
/** With more than these, cutting word by word would use up the tries. */
const MANY_FAMILIES = 50;

/** Keeps the parts of one sort for which `keeps` is true. It is called once for each, in order. */
type Filter = (script: Script, keeps: () => boolean) => Script;

const PARTS: Filter[] = [
  (script, keeps) => script.filter((round) => round === script.at(-1) || keeps()),
  (script, keeps) => {
    const last = script.at(-1)?.games.at(-1);
    return script.map(({ words, games }) => ({
      words,
      games: games.filter((game) => game === last || keeps()),
    }));
  },
  (script, keeps) => script.map(({ words, games }) => ({ words: words.filter(keeps), games })),
  (script, keeps) =>
    script.map(({ words, games }) => ({
      words,
      games: games.map(({ length, guesses }) => ({ length, guesses: guesses.filter(keeps) })),
    })),
];

/** Without the games that have no word left, which the protocol never sends. */
function playable(script: Script): Script {
  return script
    .map(({ words, games }) => ({
      words,
      games: games.filter(({ length }) => words.some((word) => word.length === length)),
    }))
    .filter(({ words }) => words.length > 0);
}

function withoutWords(script: Script, dropped: string[]): Script {
  const gone = new Set(dropped);
  return script.map(({ words, games }) => ({ words: words.filter((word) => !gone.has(word)), games }));
}

export const sizeOf = ({ played }: Finding): number => linesOf(played).length;

function isEasy(finding: Finding): boolean {
  const { words, guesses } = finding;
  const isAlone = sizeOf(finding) === words.length + 1 + guesses.length;
  return isAlone && words.length <= EASY.words && guesses.length <= EASY.guesses;
}

export async function shrink(
  first: Finding,
  sit: (script: Script) => Promise<Finding | undefined>,
): Promise<Finding> {
  let best = first;
  const tried = new Set<string>();
  const isDone = (): boolean => tried.size >= MOST_TRIES || isEasy(best);

  async function improves(proposal: Script): Promise<boolean> {
    const script = playable(proposal);
    const lines = linesOf(script);
    const key = lines.join();
    const hasGame = script.some(({ games }) => games.length > 0);
    if (isDone() || !hasGame || lines.length >= sizeOf(best) || tried.has(key)) return false;
    tried.add(key);
    const found = await sit(script);
    if (found?.kind !== first.kind || sizeOf(found) >= sizeOf(best)) return false;
    best = found;
    return true;
  }

  /** Most faults show in the last turn alone, or else in the last game alone. */
  async function isolate(): Promise<void> {
    const { words, guesses, families } = best;
    const alone = (words: string[], guesses: string[]): Script => [
      { words, games: [{ length: words[0].length, guesses }] },
    ];
    const possible = new Set(families.flatMap((family) => family.words));
    const left = words.filter((word) => possible.has(word));
    if (!(await improves(alone(left, guesses.slice(-1))))) await improves(alone(words, guesses));
  }

  /** Takes as many words from every family, which keeps a tie or a lead that the loss of one word would spoil. */
  async function thinFamilies(): Promise<void> {
    const runnerUp = best.families[1] ?? best.families[0];
    for (let cut = runnerUp.words.length - 1; cut > 0; cut >>= 1) {
      const gone = best.families.flatMap(({ words }) => words.slice(0, cut));
      await improves(withoutWords(best.played, gone));
    }
  }

  /** The parts are the last guess's families, other than a right one and the program's. */
  const otherFamilies: Filter = (script, keeps) => {
    const { families, expected, got } = best;
    const dropped = families.filter(({ board }) => board !== expected[0] && board !== got && !keeps());
    return withoutWords(
      script,
      dropped.flatMap(({ words }) => words),
    );
  };

  /** Tries without each half of some parts, then each quarter, and so on down to single ones. */
  async function removeRuns(filter: Filter): Promise<void> {
    const count = (): number => {
      let parts = 0;
      filter(best.played, () => ++parts > 0);
      return parts;
    };
    let failedCuts = 0;
    for (let run = count(); run > 0 && !isDone(); run = run > 1 ? Math.ceil(run / 2) : 0) {
      for (let from = 0; from < count() && !isDone(); ) {
        let at = -1;
        if (await improves(filter(best.played, () => ++at < from || at >= from + run))) failedCuts = 0;
        else if (run > LARGE_CUT && ++failedCuts > MOST_FAILED_CUTS) return;
        else from += run;
      }
    }
  }

  for (let before: Finding | undefined; before !== best && !isDone(); ) {
    before = best;
    await isolate();
    if (best.families.length > MANY_FAMILIES) await removeRuns(otherFamilies);
    await thinFamilies();
    for (const filter of PARTS) await removeRuns(filter);
  }
  return best;
}
