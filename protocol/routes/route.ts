import type { z } from "zod";
import type { LimitName } from "../limits.ts";
import type { ProblemCode } from "../problems.ts";

export const API_ROOT = "/api/v1";

/** One route, as data. Its validation, its handler's types and its OpenAPI entry all come from this. */
export interface Route {
  operationId: string;
  method: "get" | "post" | "put" | "delete";
  /** Under `API_ROOT`, with each `{parameter}` in braces. */
  path: string;
  summary: string;
  description?: string;
  limit: LimitName;
  query?: z.ZodObject;
  headers?: z.ZodObject;
  /** A JSON body, read whatever its Content-Type. No body reads as `{}`. */
  body?: z.ZodObject;
  /** The body is a file, which the handler streams on. */
  takesFile?: true;
  /** The default is `SMALL_BODY_BYTES`. */
  maxBytes?: number;
  /** The owner's, as a bearer token. */
  token?: "required" | "optional";
  status: 101 | 200 | 201 | 204;
  /** What it creates has no path of its own to give as `Location`. */
  hasNoPath?: true;
  hasEtag?: true;
  /** The JSON answer. */
  returns?: z.ZodType;
  /** Whether it can answer in plain text: always without `returns`, otherwise on request. */
  hasText?: true;
  /** Whether it answers with a spreadsheet on request. */
  hasCsv?: true;
  /** Whether what it stores counts against the storage budget. */
  stores?: true;
  /** Its own problems, beyond those that any route of its kind can have. */
  problems: ProblemCode[];
}

export const WORD_SOURCE_PROBLEMS: ProblemCode[] = [
  "list_not_found",
  "conflicting_fields",
  "unsupported_language",
  "no_words",
];

export const SETTINGS_PROBLEMS: ProblemCode[] = [
  ...WORD_SOURCE_PROBLEMS,
  "invalid_word",
  "invalid_letter",
  "contradictory_board",
  "no_words_of_length",
  "no_words_fit",
];
