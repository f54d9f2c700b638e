import { byTieRule, type Family, largest, narrow, type Split } from "../rules/families.ts";
import { analyse } from "./analysis.ts";
import { Budget, MOVE_BUDGET } from "./budget.ts";
import { Prover } from "./prover.ts";
import { type Run, SearchSpace } from "./space.ts";
import { worstCase } from "./worst-case.ts";

/** A family with proven bounds on what it costs a perfect player, this guess's miss included. */
interface Option {
  family: Family;
  run: Run;
  miss: number;
  atLeast: number;
  atMost: number;
  /** What it is likely to cost an imperfect player. It breaks ties, and decides when the budget runs out. */
  likelyCost: number;
}

export interface Choice {
  family: Family;
  /** Whether it is proven that no other family costs a perfect player more. */
  exact: boolean;
}

/**
 * A miss now is certain. Later ones are estimated from the family's size, and from the worst case of guessing
 * the most common letter, which is its first `atMost`. The weights come from simulated games.
 */
function likelyCostOf({ miss, family, atMost }: Omit<Option, "likelyCost">): number {
  return miss + 0.5 * Math.log2(family.count) + (atMost - miss);
}

/** The families that may cost the most, with their cheap bounds, the likeliest to cost most first. */
function listOptions(split: Split, space: SearchSpace, prover: Prover): Option[] {
  const { words } = split.position;
  const familiesByNumber = new Map(split.families.map((family) => [family.number, family]));
  const options: Option[] = [];
  let proven = 0;
  for (const run of space.families(0, space.size, space.letterCodes.indexOf(split.letter), 0)) {
    const family = familiesByNumber.get(split.numbers[words[space.order[run.from]]]) as Family;
    const miss = +(family.number === 0);
    if (miss + family.count - 1 < proven) continue;
    const bounds = { atLeast: miss + prover.quickLowerBound(run), atMost: miss + worstCase(space, run) };
    const option = { family, run, miss, ...bounds };
    options.push({ ...option, likelyCost: likelyCostOf(option) });
    proven = Math.max(proven, option.atLeast);
  }
  const tieRule = byTieRule(split);
  return options.sort((a, b) => b.likelyCost - a.likelyCost || tieRule(a.family, b.family));
}

/** The first option, if it is proven to cost the most. Otherwise the next question, whose answer tightens a bound. */
function leaderOf(options: Option[]): { leader: Option; toProve?: number } {
  const leader = options.reduce((best, option) => (option.atMost > best.atMost ? option : best));
  // An earlier option wins a tie, so the leader has to beat it outright.
  const toProve = options.reduce(
    (most, rival, rank) =>
      rival === leader ? most : Math.max(most, rival.atMost + +(rank < options.indexOf(leader))),
    0,
  );
  return leader.atLeast >= toProve ? { leader } : { leader, toProve };
}

/** The family that costs a perfect player the most misses, or the best guess at it when the budget runs out. */
export function costliestFamily(split: Split, work = MOVE_BUDGET): Choice {
  if (split.families.length === 1) return { family: split.families[0], exact: true };
  const budget = new Budget(work);
  const space = SearchSpace.within(split.position, budget);
  let options: Option[] = [];
  let costliest: Family | undefined;

  budget.attempt(1, () => {
    if (!space) return;
    const prover = new Prover(space);
    options = listOptions(split, space, prover);
    // Only the order of the families matters, so no more is proven than that needs.
    while (!costliest) {
      const { leader, toProve } = leaderOf(options);
      if (toProve === undefined) costliest = leader.family;
      else if (!prover.canSearch) return;
      else if (prover.canWin(leader.run, toProve - 1 - leader.miss)) leader.atMost = toProve - 1;
      else leader.atLeast = toProve;
    }
  });
  if (costliest) return { family: costliest, exact: true };
  const proven = options.reduce((most, option) => Math.max(most, option.atLeast), 0);
  return {
    family: options.find((option) => option.atMost >= proven)?.family ?? largest(split),
    exact: false,
  };
}

/** Where no answer costs a life, as with a clue: the family with the highest par. */
export function hardestFamily(split: Split): Family {
  const budget = MOVE_BUDGET / split.families.length;
  const pars = split.families.map(
    (family) => analyse(narrow(split, family), undefined, { budget }).par.atMost,
  );
  const highest = Math.max(...pars);
  return largest(
    split,
    split.families.filter((_, at) => pars[at] === highest),
  );
}
