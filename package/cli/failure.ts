import { printable } from "./printable.ts";

export type FaultKind = "wrong_family" | "lie" | "crash" | "hang" | "unreadable";

/** What someone's program did wrong, as against a mistake in the command that ran it. */
export class Fault extends Error {
  constructor(
    message: string,
    readonly kind: FaultKind = "unreadable",
  ) {
    super(message);
  }
}

/** A part of a transcript that cannot be judged. */
export class LineError extends Error {
  constructor(
    message: string,
    readonly line: number,
    readonly turn?: number,
  ) {
    super(message);
  }
}

/** A failure for `--json`. */
export function failureAsJson(error: unknown): string {
  const { message, line, turn } = error as LineError;
  return JSON.stringify({ ok: false, error: printable(message), line, turn });
}

/** The one line that a command prints when it fails. */
export function failure(error: unknown): string {
  return `cheating-hangman: ${printable((error as Error).message)}`;
}

export function exitWith(error: unknown): never {
  console.error(failure(error));
  process.exit(1);
}
