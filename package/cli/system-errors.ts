import { getSystemErrorMap } from "node:util";

/** The system's own words for an error, such as "no such file or directory", without Node's call details. */
export function reasonOf(error: unknown): string {
  const { errno = 0, code, message, cause } = error as NodeJS.ErrnoException;
  if (code === "EISDIR") return "it is a folder";
  const inner = error instanceof AggregateError ? error.errors[0] : cause;
  return inner ? reasonOf(inner) : (getSystemErrorMap().get(errno)?.[1] ?? message);
}
