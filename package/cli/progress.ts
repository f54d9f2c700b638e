import { constants } from "node:os";
import { failure } from "./failure.ts";

const EVERY_MS = { terminal: 200, log: 5000 };

export interface Progress {
  step(): void;
  /** Takes the count off a terminal's line, before anything else is printed. */
  clear(): void;
}

/** Counts on standard error: in place on a terminal, and now and then in a log. A short run shows nothing. */
export function showProgress(tell: (done: number) => string, isInPlace: boolean): Progress {
  let done = 0;
  let shownAt = performance.now();
  let width = 0;
  return {
    step() {
      done++;
      if (performance.now() - shownAt < EVERY_MS[isInPlace ? "terminal" : "log"]) return;
      shownAt = performance.now();
      const text = tell(done);
      width = isInPlace ? text.length : 0;
      process.stderr.write(isInPlace ? `\r${text}` : `${text}\n`);
    },
    clear() {
      // Two more, for the ^C that a terminal echoes.
      if (width > 0) process.stderr.write(`\r${" ".repeat(width + 2)}\r`);
      width = 0;
    },
  };
}

/** Exits on Ctrl-C and its like, which ends every program that is running. `what` finishes "and so". */
export function stopOnSignals(progress: Progress, what: string): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"] as const) {
    process.on(signal, () => {
      progress.clear();
      console.error(
        failure(new Error(`Stopped by ${signal === "SIGINT" ? "Ctrl-C" : signal}, and so ${what}.`)),
      );
      process.exit(128 + constants.signals[signal]);
    });
  }
}
