import type { Par } from "../rules/types.ts";
import type { Position } from "../words/lexicon.ts";
import { Budget, MOVE_BUDGET } from "./budget.ts";
import { Prover } from "./prover.ts";
import { SearchSpace } from "./space.ts";
import { letterCounts, PLAIN_STRATEGY, type Strategy } from "./strategy.ts";
import { worstCase } from "./worst-case.ts";

/** A position's par, and a strategy that never misses more than `par.atMost` times from there. */
export interface Analysis {
  par: Par;
  /** The name is that of the stored formats. */
  book: Strategy;
}

export interface SearchLimits {
  budget?: number;
  memoSlots?: number;
}

/**
 * A bound is cheap to prove far from the true value, and costly near it. So the bounds take turns, each turn ending at a share
 * of the budget, and neither can starve the other. An interrupted proof resumes from the memo.
 */
const TURNS = [
  { bound: "atLeast", until: 0.15 },
  { bound: "atMost", until: 0.8 },
  { bound: "atLeast", until: 1 },
] as const;

/** What any strategy achieves: a miss rules out a word, and uses up a letter that the answer lacks. */
function boundWithoutSearch(position: Position): number {
  const splitting = letterCounts(position).filter((count) => count > 0 && count < position.words.length);
  return Math.max(0, Math.min(position.words.length - 1, splitting.length - 1));
}

/**
 * Proves what it can of a position within a budget. The given strategy is replaced only by one that is proven to be
 * better than it from here. That keeps the promise of the hints even when a search cannot find an earlier proof again.
 */
export function analyse(
  position: Position,
  strategy: Strategy = PLAIN_STRATEGY,
  limits: SearchLimits = {},
): Analysis {
  if (position.words.length <= 1) return { par: { atLeast: 0, atMost: 0 }, book: strategy };
  const budget = new Budget(limits.budget ?? MOVE_BUDGET);
  const space = SearchSpace.within(position, budget);
  const whole = { from: 0, to: position.words.length };
  const par = { atLeast: 0, atMost: 0 };
  const isMeasured =
    space &&
    budget.attempt(1, () => {
      par.atMost = worstCase(space, whole, strategy);
    });
  if (!isMeasured) return { par: { atLeast: 0, atMost: boundWithoutSearch(position) }, book: strategy };

  let best = strategy;
  let prover: Prover | undefined;
  const tryWithin = (searcher: Prover, misses: number): void => {
    if (!searcher.canWin(whole, misses)) {
      par.atLeast = misses + 1;
      return;
    }
    best = searcher.strategyFor(whole, misses);
    par.atMost = misses;
  };
  budget.attempt(1, () => {
    prover = new Prover(space, limits.memoSlots);
    par.atLeast = prover.quickLowerBound(whole);
  });
  for (const { bound, until } of TURNS) {
    budget.attempt(until, () => {
      while (prover?.canSearch && par.atLeast < par.atMost) {
        tryWithin(prover, bound === "atLeast" ? par.atLeast : par.atMost - 1);
      }
    });
  }
  return { par, book: best };
}
