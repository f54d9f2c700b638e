/**
 * Work is counted in word visits, never by the clock: the clock stands still in production, and the same
 * position must always get the same answer.
 */
export const MOVE_BUDGET = 3_200_000;
/** A game's opening is searched once, and its par sets the lives, so it gets more. */
export const OPENING_BUDGET = 4 * MOVE_BUDGET;

// Thrown often and always caught, so it is made once, without a stack trace each time.
const SPENT = new Error("The search's budget is spent");

export class Budget {
  spent = 0;
  #limit = Number.POSITIVE_INFINITY;

  constructor(readonly total: number) {}

  spend(work: number): void {
    this.spent += work;
    if (this.spent > this.#limit) throw SPENT;
  }

  /** Runs a step until it ends or this share of the total is gone. Work done outside any step is never cut off. */
  attempt(share: number, step: () => void): boolean {
    this.#limit = share * this.total;
    try {
      this.spend(0);
      step();
      return true;
    } catch (thrown) {
      if (thrown !== SPENT) throw thrown;
      return false;
    } finally {
      this.#limit = Number.POSITIVE_INFINITY;
    }
  }
}
