import { DurableObject } from "cloudflare:workers";
import type { Env } from "../env.ts";
import { alphabetWith } from "../game/alphabet.ts";
import { readBoard } from "../game/board.ts";
import { ok, type Result } from "../game/problems.ts";
import { solveBoard } from "../game/solve.ts";
import { lengthOf } from "../game/spelling.ts";
import type { BoardQuestion, Solution } from "../game/types.ts";
import { addressIn, loadShelf } from "./shelves.ts";
import { resolveWords, type SkippedWords, type WordSource } from "./word-source.ts";

/** Stores nothing. It is an object because a search needs more than a Worker's 10 ms of CPU. */
export class SolverObject extends DurableObject<Env> {
  async solve(request: BoardQuestion & WordSource): Promise<Result<Solution & SkippedWords>> {
    const resolved = await resolveWords(this.env, request);
    if (!resolved.ok) return resolved;
    const { list, notes } = resolved.value;
    const board = readBoard(request, alphabetWith(list.letters));
    if (!board.ok) return board;
    const shelf = await loadShelf(this.env, addressIn(list, lengthOf(board.value.pattern)));
    return ok({ ...solveBoard(shelf, board.value, request.wrongWords), ...notes });
  }
}
