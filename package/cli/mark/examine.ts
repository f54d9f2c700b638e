/** Marks one program. */
import type { Rule } from "../../../engine/rules/check.ts";
import type { Script } from "./script.ts";
import { shrink, sizeOf } from "./shrink.ts";
import { type Candidate, type Finding, sit } from "./sitting.ts";

/** An input of this many lines needs no shrinking to show that a program does not start. */
const FEW_LINES = 6;
/** With more words than this, a program that seems to hang may only be slow, and fewer would not show it. */
const MOST_WORDS_OF_A_HANG = 200;

export interface Verdict {
  fault?: Finding;
  /** Something that a program which passed should know. */
  note?: string;
}

/** `launch` starts the program, with so many seconds for each answer. */
export async function examine(
  exam: Script[],
  rule: Rule & { seconds: number },
  launch: (seconds: number) => Candidate,
): Promise<Verdict> {
  let slowestMs = 0;
  for (const script of exam) {
    const program = launch(rule.seconds);
    const found = await sit(program, script, rule);
    slowestMs = Math.max(slowestMs, program.slowestMs);
    if (!found) continue;
    const { words, isHuge } = found.played[found.played.length - 1];
    if (found.kind === "hang" && isHuge)
      return {
        note: `It took over ${rule.seconds} s on ${words.length} words, so the games on those were left out.`,
      };
    if (found.kind === "hang" && words.length > MOST_WORDS_OF_A_HANG)
      return { fault: { ...found, isUncut: true } };
    if (found.got === null && sizeOf(found) <= FEW_LINES) return { fault: found };
    // The verdict is settled, so a try that hangs need not be given the whole time again.
    const seconds = Math.min(rule.seconds, 0.5 + Math.ceil(slowestMs / 50) / 10);
    const fault = await shrink(found, (smaller) => sit(launch(seconds), smaller, rule));
    // That shorter time is not the limit, so the message does not name it.
    return { fault: { ...fault, message: fault.message.replace(` in ${seconds} s.`, ".") } };
  }
  return {};
}
