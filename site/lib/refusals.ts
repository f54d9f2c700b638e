import type { Cause } from "../../engine/causes.ts";
import { ApiError } from "../../protocol/send.ts";
import * as t from "../messages/index.ts";

/** Users' text, short enough for a sentence, and with nothing that could reorder it. */
export const shorten = (text: string): string =>
  text.replace(/(?<=^.{70}).+/su, "…").replace(/[\p{Cc}\p{Bidi_C}]/gu, "\ufffd");

/** The message for a name that the server chose, unless it is one that this page does not know. */
export function lookUp(messages: object, name: unknown, values: object = {}): string | undefined {
  const message = Object.entries(messages).find(([key]) => key === name)?.[1];
  const safe = Object.entries(values).map(([key, v]) => [key, typeof v === "string" ? shorten(v) : v]);
  return typeof message === "function" ? message(Object.fromEntries(safe)) : message;
}

export const reasonFor = (cause?: Cause, more?: object): string =>
  lookUp({ ...t.wordCauses, ...more }, cause?.code, cause?.values) ?? t.common.unknownCause;

/** A sentence about a failed call. `more` holds the refusals that only some pages can meet. */
export function explain(error: unknown, more?: object): string {
  if (!(error instanceof ApiError)) {
    console.error(error);
    return t.common.failed;
  }
  if (error.code === "unavailable" && error.status < 500) return t.common.blocked(error.status);
  const { code, values, lengths, cause } = error.problem;
  const facts = { ...values, lengths, reason: reasonFor(cause) };
  return lookUp({ ...t.refusals, ...more }, code, facts) ?? t.common.refused;
}
