import { DurableObject } from "cloudflare:workers";
import { ok } from "../../engine/result.ts";
import { readBoard } from "../../engine/rules/board.ts";
import { check } from "../../engine/rules/check.ts";
import { noWordsOfLength } from "../../engine/rules/settings.ts";
import { solveBoard } from "../../engine/rules/solve.ts";
import { readTranscript } from "../../engine/rules/transcript.ts";
import type { BoardQuestion, Check, CheckQuestion, Solution } from "../../engine/rules/types.ts";
import { alphabetWith } from "../../engine/words/alphabet.ts";
import { lengthOf } from "../../engine/words/spelling.ts";
import type { ApiResult } from "../../protocol/problems.ts";
import { addressIn, loadWords } from "../lists/load.ts";
import { resolveWords, type SkippedWords, type WordSource } from "../lists/word-source.ts";

/** It is an object because a search needs more than a Worker's 10 ms of CPU. */
export class SolverObject extends DurableObject<Env> {
  async solve(request: BoardQuestion & WordSource): Promise<ApiResult<Solution & SkippedWords>> {
    const resolved = await resolveWords(this.env, request);
    if (!resolved.ok) return resolved;
    const { list, notes } = resolved.value;
    const board = readBoard(request, alphabetWith(list.letters));
    if (!board.ok) return board;
    const words = await loadWords(this.env, addressIn(list, lengthOf(board.value.pattern)));
    const solved = solveBoard(words, board.value, request);
    return solved.ok ? ok({ ...solved.value, ...notes }) : solved;
  }

  /** Writes a row too, so that it fails when the day's writes or the storage are used up. */
  health(): Promise<ApiResult<Solution>> {
    this.ctx.storage.kv.put("checked", Date.now());
    return this.solve({ pattern: "___" });
  }

  async check(request: CheckQuestion & WordSource): Promise<ApiResult<Check & SkippedWords>> {
    const resolved = await resolveWords(this.env, request);
    if (!resolved.ok) return resolved;
    const { list, notes } = resolved.value;
    const transcript = readTranscript(request, alphabetWith(list.letters));
    if (!transcript.ok) return transcript;
    const { length } = transcript.value;
    const lengths = list.lengths.map((each) => each.length);
    if (!lengths.includes(length)) return noWordsOfLength(length, lengths);
    const checked = check(await loadWords(this.env, addressIn(list, length)), transcript.value, request);
    return checked.ok ? ok({ ...checked.value, ...notes }) : checked;
  }
}
