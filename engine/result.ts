import type { Cause } from "./causes.ts";

/** The ways in which the rules and the reader refuse. The API passes them on as its error codes. */
export type EngineCode =
  | "invalid_field"
  | "conflicting_fields"
  | "invalid_letter"
  | "invalid_word"
  | "word_does_not_fit"
  | "contradictory_board"
  | "no_words_of_length"
  | "no_words_fit"
  | "invalid_after"
  | "xray_required"
  | "no_hints_left"
  | "no_clue"
  | "words_hidden"
  | "game_over"
  | "game_in_progress"
  | "too_many_words_guessed"
  | "list_not_found"
  | "unsupported_language"
  | "unsupported_file"
  | "malformed_file"
  | "body_too_large"
  | "too_many_words"
  | "no_words"
  | "ambiguous_columns"
  | "unknown_column";

/** One column of a table, shown so that its owner can choose. */
export interface ColumnSample {
  /** Counted from 1. */
  column: number;
  name?: string;
  sample: string[];
}

/** A part of a list that did not become a word. */
export interface Skipped extends Cause {
  line: number;
  text: string;
}

/** What a failure carries besides its sentence, for a program to act on or to word for itself. */
export interface FailureFields {
  field?: string;
  cause?: Cause;
  values?: Cause["values"];
  lengths?: number[];
  columns?: ColumnSample[];
  skipped?: Skipped[];
}

export interface Failure<Code = EngineCode> extends FailureFields {
  ok: false;
  code: Code;
  detail: string;
}

/** Expected failures are values, because a thrown error loses its properties across RPC. */
export type Result<T, Code = EngineCode> = { ok: true; value: T } | Failure<Code>;

export function ok<T>(value: T): Result<T, never> {
  return { ok: true, value };
}

export function fail<const Code>(code: Code, detail: string, fields: FailureFields = {}): Failure<Code> {
  return { ok: false, code, detail, ...fields };
}

/** Quotes a user's text for a message: shortened, with control characters escaped. */
export function quote(text: string): string {
  const characters = [...text.slice(0, 200)];
  const shown = characters.length > 70 ? `${characters.slice(0, 70).join("")}…` : text;
  return JSON.stringify(shown).replace(
    /[\p{Cc}\p{Bidi_Control}]/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
