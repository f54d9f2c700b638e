import { byTieRule, type Family, largest, type Split } from "../families.ts";
import { Budget, MOVE_BUDGET } from "./budget.ts";
import { Prover } from "./prover.ts";
import { Puzzle, type Run } from "./puzzle.ts";
import { worstCase } from "./worst-case.ts";

/** A family with proven bounds on what it costs a perfect player, this guess's miss included. */
interface Option {
  family: Family;
  run: Run;
  miss: number;
  atLeast: number;
  atMost: number;
  /** What it is likely to cost an imperfect player. It breaks ties, and decides when the budget runs out. */
  sting: number;
}

export interface Verdict {
  family: Family;
  /** Whether no other family costs a perfect player more, by proof. */
  exact: boolean;
}

function listOptions(split: Split, puzzle: Puzzle): Option[] {
  const { words } = split.position;
  const familiesByNumber = new Map(split.families.map((family) => [family.number, family]));
  return puzzle.families(0, puzzle.size, puzzle.letterCodes.indexOf(split.letter), 0).map((run) => {
    const family = familiesByNumber.get(split.numbers[words[puzzle.order[run.from]]]) as Family;
    const miss = +(family.number === 0);
    return {
      family,
      run,
      miss,
      atLeast: miss,
      atMost: miss + family.count - 1,
      sting: miss + 0.8 * Math.log2(family.count),
    };
  });
}

/** The family that costs a perfect player the most misses, or the best guess at it when the budget runs out. */
export function cruellestFamily(split: Split, work = MOVE_BUDGET): Verdict {
  if (split.families.length === 1) return { family: split.families[0], exact: true };
  const budget = new Budget(work);
  const puzzle = Puzzle.within(split.position, budget);
  if (!puzzle) return { family: largest(split), exact: false };

  const options = listOptions(split, puzzle);
  const tieRule = byTieRule(split);
  options.sort((a, b) => b.sting - a.sting || tieRule(a.family, b.family));
  let proven = Math.max(...options.map((option) => option.miss));

  const exact = budget.attempt(1, () => {
    const prover = new Prover(puzzle);
    for (const option of options) {
      if (option.atMost < proven) continue;
      option.atMost = option.miss + worstCase(puzzle, option.run);
      option.atLeast = option.miss + prover.quickLowerBound(option.run);
      proven = Math.max(proven, option.atLeast);
    }
    // Each family's ceiling comes down until the first of those with the highest one cannot be beaten.
    while (prover.canSearch) {
      const leader = options.reduce((best, option) => (option.atMost > best.atMost ? option : best));
      const rivalsAtMost = Math.max(...options.map((option) => (option === leader ? 0 : option.atMost)));
      if (leader.atLeast === leader.atMost || leader.atLeast > rivalsAtMost) return;
      const cost = Math.min(leader.atMost, rivalsAtMost + 1);
      if (prover.canWin(leader.run, cost - 1 - leader.miss)) leader.atMost = cost - 1;
      else leader.atLeast = cost;
    }
  });
  const leader = options.reduce((best, option) => (option.atMost > best.atMost ? option : best));
  return { family: leader.family, exact };
}
