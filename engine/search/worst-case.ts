import { type Run, type SearchSpace, withSettled } from "./space.ts";
import { PLAIN_STRATEGY, type Strategy } from "./strategy.ts";

/** Plays a strategy against every reply, and returns the most misses that it can suffer: an upper bound on par. */
export function worstCase(space: SearchSpace, run: Run, strategy: Strategy = PLAIN_STRATEGY): number {
  const hasEntries = strategy !== PLAIN_STRATEGY;

  /** The greater of `floor` and the run's worst case. A set that cannot beat the floor is not entered. */
  function worst(from: number, to: number, settled: number, floor: number): number {
    if (to - from - 1 <= floor || space.countLetters(from, to, settled) <= floor) return floor;
    let most = floor;
    let hitsFrom = from;
    let letter = space.freeLetter(from, to);
    if (letter < 0) {
      const planned = hasEntries ? strategy[space.setKey(from, to)] : undefined;
      letter = planned === undefined ? space.commonestLetter(to - from) : space.letterCodes.indexOf(planned);
      hitsFrom = space.partition(from, to, letter);
      most = 1 + worst(from, hitsFrom, settled, Math.max(0, most - 1));
    }
    for (const family of space.families(hitsFrom, to, letter, most + 1)) {
      most = worst(family.from, family.to, withSettled(settled, letter), most);
    }
    return most;
  }

  return worst(run.from, run.to, 0, 0);
}
