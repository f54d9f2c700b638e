import type { Cause } from "../causes.ts";
import { type EngineCode, type Failure, type FailureFields, fail } from "../result.ts";

/** A piece of a file: a word to try, or with `skip`, something dropped for that reason. */
export interface Entry {
  line: number;
  text: string;
  clue?: string;
  skip?: Cause;
}

/** A line or record that is not blank. */
export interface Row {
  line: number;
  cells: string[];
  afterBlank?: boolean;
  /** It began with a number or a bullet, which is no longer in `cells`. */
  marked?: boolean;
  /** It carries on the row before, which was too long to hold at once. */
  continued?: boolean;
  /** Why it is not data, as for a comment. */
  skip?: Cause;
}

/** Any file, seen as rows. They are made afresh on each pass, so that they are never all in memory. */
export interface Table {
  rows(): Iterable<Row>;
  /** Its separator is one that people also put between the words of a plain list. */
  mayBeRunOn?: boolean;
  /** Column names that the format gives, outside the rows. */
  names?: string[];
  /** The format fixes the word column, counted from 0. */
  wordColumn?: number;
  /** The cells are data from a program: no titles, bullets or quotes to remove. */
  verbatim?: boolean;
}

/** Ends a read from deep inside a pass. The entry points turn it back into a result. */
export class Refusal extends Error {
  readonly failure: Failure;

  constructor(code: EngineCode, detail: string, fields?: FailureFields) {
    super(detail);
    this.failure = fail(code, detail, fields);
  }
}

export const malformed = (cause: Cause): Refusal => new Refusal("malformed_file", cause.reason, { cause });
