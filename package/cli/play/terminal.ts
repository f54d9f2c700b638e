import { createInterface } from "node:readline";
import { printable } from "../printable.ts";

const STYLES = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33, cyan: 36 };

export type Style = keyof typeof STYLES;

/** All output goes through this, so that no list or server can send the terminal a control sequence. */
export interface Terminal {
  say(text: string, style?: Style): void;
  /** The next line, trimmed, or nothing at the end of input. */
  ask(prompt: string): Promise<string | undefined>;
  close(): void;
}

function wantsColour(): boolean {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (NO_COLOR) return false;
  return FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY && TERM !== "dumb";
}

export function openTerminal(): Terminal {
  const { stdin, stdout } = process;
  const isColoured = wantsColour();
  // The terminal's own line editing is enough for a guess, and needs no escape codes.
  const reader = createInterface({ input: stdin, terminal: false, crlfDelay: Number.POSITIVE_INFINITY });
  // Made at once, because it keeps the piped lines that arrive before they are asked for.
  const lines = reader[Symbol.asyncIterator]();
  return {
    say(text, style) {
      const plain = text.split("\n").map(printable).join("\n");
      stdout.write(isColoured && style ? `\x1b[${STYLES[style]}m${plain}\x1b[0m\n` : `${plain}\n`);
    },
    async ask(prompt) {
      stdout.write(prompt);
      const { done, value = "" } = await lines.next();
      if (done || !stdin.isTTY) stdout.write(`${printable(value)}\n`);
      return done ? undefined : value.trim();
    },
    close() {
      reader.close();
      stdin.destroy();
    },
  };
}
