const EVERY_MS = { terminal: 200, log: 5000 };

export interface Progress {
  step(): void;
  /** Takes the count off a terminal's line, before anything else is printed. */
  clear(): void;
}

/** Counts games on standard error: in place on a terminal, and now and then in a log. A short run shows nothing. */
export function showProgress(total: number, isInPlace: boolean): Progress {
  let played = 0;
  let shownAt = performance.now();
  let width = 0;
  return {
    step() {
      played++;
      if (performance.now() - shownAt < EVERY_MS[isInPlace ? "terminal" : "log"]) return;
      shownAt = performance.now();
      const text = `Played ${played} of ${total} games`;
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
