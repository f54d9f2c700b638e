import { printable } from "./printable.ts";

/** The one line that a command prints when it fails. */
export function failure(error: unknown): string {
  return `cheating-hangman: ${printable((error as Error).message)}`;
}

export function exitWith(error: unknown): never {
  console.error(failure(error));
  process.exit(1);
}
