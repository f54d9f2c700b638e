import { fail, ok } from "../../engine/result.ts";
import { MAX_INLINE_WORDS } from "../../protocol/limits.ts";
import type { ApiFailure, ApiResult } from "../../protocol/problems.ts";
import { readBounded } from "./bounded-read.ts";

const MAX_DEPTH = 8;
/** Inline words, wrong words and a few fields. */
const MAX_VALUES = MAX_INLINE_WORDS + 1000;

const decoder = new TextDecoder("utf-8", { fatal: true, ignoreBOM: false });

/** Where the string that opens at `start` closes. */
function closingQuote(text: string, start: number): number {
  for (let at = text.indexOf('"', start + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let backslashes = 0;
    while (text[at - 1 - backslashes] === "\\") backslashes++;
    if (backslashes % 2 === 0) return at;
  }
  return text.length;
}

/** Refuses a body that would take long to parse and validate, before doing either. */
function refuseShape(text: string): ApiFailure | undefined {
  const punctuation = /["[\]{},]/g;
  let depth = 0;
  let values = 0;
  for (let marks = 0; punctuation.test(text); marks++) {
    const mark = text[punctuation.lastIndex - 1];
    if (mark === '"') punctuation.lastIndex = closingQuote(text, punctuation.lastIndex - 1) + 1;
    else if (mark === ",") values++;
    else depth += mark === "[" || mark === "{" ? 1 : -1;
    if (depth > MAX_DEPTH)
      return fail("invalid_json", `The body is nested more than ${MAX_DEPTH} levels deep.`);
    if (values > MAX_VALUES || marks > 3 * MAX_VALUES) {
      return fail(
        "invalid_field",
        `The body holds too many values: "words" takes up to ${MAX_INLINE_WORDS}. Upload a longer list to /lists.`,
      );
    }
  }
  return undefined;
}

export function parseJson(text: string): ApiResult<unknown> {
  if (text.trim() === "") return ok({});
  try {
    return refuseShape(text) ?? ok(JSON.parse(text));
  } catch (error) {
    const reason = (error as Error).message.replace(/[\p{Cc}\p{Cs}]/gu, " ");
    return fail("invalid_json", `The body is not valid JSON: ${reason}.`);
  }
}

/** Reads a JSON body whatever its Content-Type, because `curl -d` sends the wrong one. No body reads as `{}`. */
export async function readJson(request: Request, limit: number): Promise<ApiResult<unknown>> {
  // With a declared length, which the caller has checked, the runtime reads the body in one step.
  const bytes = request.headers.has("Content-Length")
    ? await request
        .arrayBuffer()
        .then(ok, () => fail("unreadable_body", "The body broke off before its end."))
    : await readBounded(request.body, limit);
  if (!bytes.ok) return bytes;
  let text: string;
  try {
    text = decoder.decode(bytes.value);
  } catch {
    return fail("unreadable_body", "The body is not UTF-8 text.");
  }
  return parseJson(text);
}
