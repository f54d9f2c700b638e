/** Someone's program, spoken to in lines. */
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { quote } from "../../engine/result.ts";
import { Fault, type FaultKind } from "./failure.ts";
import { printable } from "./printable.ts";
import { Processes } from "./processes.ts";

const LONGEST_LINE = 1000;
const MOST_UNREAD_LINES = 100;
const MOST_BLANK_LINES = 100_000;
const ERROR_TEXT_KEPT = 8000;
const GRACE_SECONDS = 0.5;
const SETTLE_SECONDS = 0.25;

export const KEEP_OUTPUT_CLEAN = "Print anything else to standard error.";

interface ProgramSettings {
  command: string;
  /** For each answer. */
  seconds: number;
  trace?: boolean;
}

/** The line that says most about a crash: Python's comes last, and Java's and Node's before a stack. */
function lastWords(errorText: string): string {
  const lines = errorText
    .split("\n")
    .map((line) => line.trim())
    .filter(Boolean);
  const isCause = (line: string): boolean =>
    /(error|exception)\b/i.test(line) && !/^at |^\d+ errors?$|compilation failed$/.test(line);
  const line = lines.findLast(isCause) ?? lines.at(-1);
  return line ? ` It said: ${line.slice(0, 200)}` : "";
}

export class Program {
  /** Lines that it has printed, and that no question has taken. */
  readonly unread: string[] = [];
  /** The end of its standard error. */
  errorText = "";
  /** Its longest wait for a line or an exit, by the wall clock. The first includes starting up. */
  slowestMs = 0;
  readonly #processes: Processes;
  readonly #settings: ProgramSettings;
  /** Settles once its last output has been read. */
  readonly #ended: Promise<void>;
  #unfinishedLine = "";
  #blankLines = 0;
  #hasAnswered = false;
  /** Why no more lines will come. */
  #end: Error | undefined;
  #wake: (() => void) | undefined;

  constructor(settings: ProgramSettings) {
    this.#settings = settings;
    this.#processes = new Processes(settings.command);
    const { child } = this.#processes;
    // A program may end before it has read its input, and its exit tells more than the broken pipe.
    child.stdin.on("error", () => {});
    child.stdout.setEncoding("utf8").on("data", (text: string) => this.#hear(text));
    child.stderr.setEncoding("utf8").on("data", (text: string) => {
      this.errorText = (this.errorText + text).slice(-ERROR_TEXT_KEPT);
      // As comments, so that `check` takes none of them for a turn.
      if (settings.trace) for (const line of text.trimEnd().split(/\r?\n/)) this.#trace("#", line);
    });
    const closed = new Promise((resolve) => child.once("close", resolve));
    this.#ended = once(child, "exit").then(
      async ([code, signal]) => {
        await Promise.race([closed, sleep(GRACE_SECONDS * 1000, undefined, { ref: false })]);
        const how = signal ? `was killed by ${signal}` : `exited with code ${code}`;
        const advice = code === 0 ? " It should play until its input ends." : "";
        this.#fail("crash", `${how} before the games were over.${advice}${lastWords(this.errorText)}`);
      },
      (error: Error) => {
        this.#end = new Error(`Cannot start a shell: ${error.message}.`);
        this.#wake?.();
      },
    );
  }

  #trace(sign: string, line: string): void {
    if (this.#settings.trace) console.error(`${sign} ${printable(line)}`);
  }

  #fail(kind: FaultKind, message: string): void {
    this.#end ??= new Fault(message, kind);
    this.#processes.kill();
    this.#wake?.();
  }

  #hear(text: string): void {
    if (this.#end) return;
    const lines = (this.#unfinishedLine + text).split("\n");
    this.#unfinishedLine = lines.pop() as string;
    for (const line of lines.map((each) => each.trim())) {
      this.#blankLines = line ? 0 : this.#blankLines + 1;
      if (!line) continue;
      this.#trace("<", line);
      if (this.unread.push(line) > MOST_UNREAD_LINES) break;
    }
    if (this.unread.length > MOST_UNREAD_LINES) this.#fail("unreadable", "printed lines with no end.");
    else if (this.#blankLines > MOST_BLANK_LINES)
      this.#fail("unreadable", "gave no answer, but printed blank lines with no end.");
    else if (this.#unfinishedLine.length > LONGEST_LINE)
      this.#fail("unreadable", `printed a line with no end: ${quote(this.#unfinishedLine)}.`);
    else if (this.unread.length > 0) this.#wake?.();
  }

  /** Waits for an unread line or the program's end, for at most this much of its own time. */
  async #untilHeard(seconds: number): Promise<void> {
    if (this.unread.length > 0 || this.#end) return;
    let cancel = (): void => {};
    await new Promise<void>((resolve) => {
      this.#wake = resolve;
      cancel = this.#processes.after(seconds, resolve);
    });
    cancel();
  }

  /** Sends lines that need no answer. */
  tell(lines: string[]): void {
    this.#trace(">", `${lines[0]}${lines.length > 1 ? ` (and ${lines.length - 1} more)` : ""}`);
    this.#processes.child.stdin.write(`${lines.join("\n")}\n`);
  }

  /** Sends a line, and gives the next that it printed, however early. So the outcome does not depend on timing. */
  async exchange(question: string): Promise<string> {
    const { seconds } = this.#settings;
    this.tell([question]);
    const askedAt = performance.now();
    await this.#untilHeard(seconds);
    if (this.unread.length > 0 || this.#end)
      this.slowestMs = Math.max(this.slowestMs, performance.now() - askedAt);
    const line = this.unread.shift();
    this.#hasAnswered ||= line !== undefined;
    if (line !== undefined) return line;
    const doubt = this.#hasAnswered
      ? "Is it in an endless loop, or waiting for more input?"
      : "Does it flush its output after each line?";
    const advice = this.#unfinishedLine
      ? `It printed ${quote(this.#unfinishedLine)} with no line feed.`
      : `${doubt} If it needs longer, raise --timeout.`;
    throw this.#end ?? new Fault(`gave no answer to ${quote(question)} in ${seconds} s. ${advice}`, "hang");
  }

  /** As `exchange`, but a line that came before the question is a fault. */
  async ask(question: string): Promise<string> {
    if (this.unread.length === 0) return this.exchange(question);
    throw new Fault(`printed ${quote(this.unread[0])} when nothing was asked. ${KEEP_OUTPUT_CLEAN}`);
  }

  /** Gives it a moment to print a line that was not asked for. */
  async settle(): Promise<void> {
    await this.#untilHeard(SETTLE_SECONDS);
  }

  /** Closes its input, gives it a moment to exit, and then kills it. */
  async close(): Promise<void> {
    const { child } = this.#processes;
    child.stdin.end();
    const cancel = this.#processes.after(GRACE_SECONDS, () => this.#processes.kill());
    await this.#ended;
    cancel();
    for (const stream of child.stdio) stream?.destroy();
  }
}
