/** Someone's program, spoken to in lines. */
import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { quote } from "../../../engine/result.ts";
import { Fault } from "../failure.ts";
import { printable } from "../printable.ts";
import type { ScoreFlags } from "../referee-flags.ts";

const LONGEST_LINE = 1000;
const ERROR_TEXT_KEPT = 8000;
const GRACE_MS = 500;
/** Runs the command beside a watcher that ends the whole group when descriptor 3 closes, even if we are killed. */
const WATCHED = '(read -r _ <&3; kill -9 0) >/dev/null 2>&1 & exec sh -c "$0" 3<&-';

export const KEEP_OUTPUT_CLEAN = "Print anything else to standard error.";

interface Started {
  child: ChildProcessWithoutNullStreams;
  /** Ends the program, and whatever it has started. */
  kill(): void;
}

function start(command: string): Started {
  if (process.platform === "win32") {
    const child = spawn(command, { shell: true });
    return { child, kill: () => spawnSync("taskkill", ["/pid", String(child.pid), "/t", "/f"]) };
  }
  const child = spawn("/bin/sh", ["-c", WATCHED, command], {
    detached: true,
    stdio: ["pipe", "pipe", "pipe", "pipe"],
  });
  const kill = (): void => {
    try {
      process.kill(-(child.pid as number), "SIGKILL");
    } catch {
      // The group has gone already.
    }
  };
  return { child, kill };
}

/** The line that says most about a crash: Python's comes last, and Java's and Node's before a stack. */
function lastWords(errorText: string): string {
  const lines = errorText
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const line =
    lines.findLast((each) => /(error|exception)\b/i.test(each) && !each.startsWith("at ")) ?? lines.at(-1);
  return line ? ` It said: ${line.slice(0, 200)}` : "";
}

export class Program {
  readonly #started: Started;
  readonly #flags: Pick<ScoreFlags, "seconds" | "trace">;
  /** How it ended, once its last output has been read. */
  readonly #ended: Promise<string>;
  #unfinishedLine = "";
  #errorText = "";
  #fault: Fault | undefined;
  #waiting: { resolve(line: string): void; reject(fault: Fault): void } | undefined;

  constructor(flags: Pick<ScoreFlags, "command" | "seconds" | "trace">) {
    this.#flags = flags;
    this.#started = start(flags.command);
    const { child, kill } = this.#started;
    process.once("exit", kill);
    // A program may end before it has read its input, and its exit tells more than the broken pipe.
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (text: string) => this.#hear(text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.#errorText = (this.#errorText + text).slice(-ERROR_TEXT_KEPT);
      if (flags.trace) process.stderr.write(text.split(/\r?\n/).map(printable).join("\n"));
    });
    const closed = new Promise((resolve) => child.once("close", resolve));
    this.#ended = once(child, "exit").then(async ([code, signal]) => {
      // A process that it left running would keep its output pipes open.
      process.off("exit", kill);
      kill();
      await Promise.race([closed, sleep(GRACE_MS, undefined, { ref: false })]);
      return signal ? `was killed by ${signal}` : `exited with code ${code}`;
    });
    void this.#ended.then((how) => {
      const advice = child.exitCode === 0 ? " It should play until its input ends." : "";
      this.#fail(`${how} before the games were over.${advice}${lastWords(this.#errorText)}`);
    });
  }

  #fail(message: string): void {
    this.#fault ??= new Fault(message);
    this.#waiting?.reject(this.#fault);
  }

  #hear(text: string): void {
    if (this.#fault) return;
    const lines = (this.#unfinishedLine + text).split("\n");
    this.#unfinishedLine = lines.pop() as string;
    for (const line of lines.map((each) => each.trim()).filter(Boolean)) {
      if (this.#flags.trace) console.error(`< ${printable(line)}`);
      if (!this.#waiting) {
        this.#fail(`printed ${quote(line)} when nothing was asked. ${KEEP_OUTPUT_CLEAN}`);
        return;
      }
      this.#waiting.resolve(line);
      this.#waiting = undefined;
    }
    if (this.#unfinishedLine.length > LONGEST_LINE)
      this.#fail(`printed a line with no end: ${quote(this.#unfinishedLine)}.`);
  }

  /** Sends lines that need no answer. */
  tell(lines: string[]): void {
    if (this.#flags.trace)
      console.error(`> ${lines[0]}${lines.length > 1 ? ` (and ${lines.length - 1} more)` : ""}`);
    this.#started.child.stdin.write(`${lines.join("\n")}\n`);
  }

  /** Sends a line, and gives the line that answers it. */
  async ask(question: string): Promise<string> {
    if (this.#fault) throw this.#fault;
    const { seconds } = this.#flags;
    const timer = setTimeout(() => {
      const advice = this.#unfinishedLine
        ? `It printed ${quote(this.#unfinishedLine)} with no line feed.`
        : "Does it flush its output after each line? If it needs longer, raise --timeout.";
      this.#fail(`gave no answer to ${quote(question)} in ${seconds} s. ${advice}`);
    }, seconds * 1000);
    this.tell([question]);
    return new Promise<string>((resolve, reject) => {
      this.#waiting = { resolve, reject };
    }).finally(() => clearTimeout(timer));
  }

  /** Closes its input, gives it a moment to exit, and then kills its process group. */
  async close(): Promise<void> {
    const { child, kill } = this.#started;
    child.stdin.end();
    if (!this.#fault) await Promise.race([this.#ended, sleep(GRACE_MS, undefined, { ref: false })]);
    if (child.exitCode === null && child.signalCode === null) kill();
    await this.#ended;
    for (const stream of child.stdio) stream?.destroy();
  }
}
