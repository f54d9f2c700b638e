import type { z } from "zod";
import { fail, ok, quote } from "../engine/result.ts";
import type { ApiResult } from "./problems.ts";

function describeValue(value: unknown): string {
  if (typeof value === "string") return quote(value);
  if (Array.isArray(value)) return `an array of ${value.length}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

function requirement(issue: z.core.$ZodIssue): string {
  switch (issue.code) {
    case "invalid_type": {
      const type = issue.expected === "int" ? "integer" : issue.expected;
      return `must be ${/^[aeiou]/.test(type) ? "an" : "a"} ${type}`;
    }
    case "invalid_value":
      return `must be one of ${issue.values.join(", ")}`;
    case "too_small":
    case "too_big": {
      const bound = issue.code === "too_big" ? `at most ${issue.maximum}` : `at least ${issue.minimum}`;
      if (issue.origin === "string") return `must have ${bound} characters`;
      return issue.origin === "array" ? `must have ${bound} items` : `must be ${bound}`;
    }
    default:
      return issue.message;
  }
}

/** The input with `words` cut after its first item that is no string: zod takes 10 ms to describe 5,000 of them. */
function upToFirstNonText(input: unknown): object | undefined {
  const words = (input as { words?: unknown } | null)?.words;
  if (!Array.isArray(words)) return undefined;
  const at = words.findIndex((word) => typeof word !== "string");
  return at < 0 ? undefined : { ...(input as object), words: words.slice(0, at + 1) };
}

/** Checks a body or a query against its schema, and names the first field at fault. */
export function validate(schema: z.ZodObject, input: unknown): ApiResult<unknown> {
  const parsed = schema.safeParse(upToFirstNonText(input) ?? input);
  if (parsed.success) return ok(parsed.data);
  const { issues } = parsed.error;
  // A misspelt field explains a missing one, so it is told first.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? issues[0];
  if (issue.code === "unrecognized_keys") {
    const field = [...issue.path, issue.keys[0].slice(0, 100)].join(".");
    const names = Object.keys(schema.shape).join(", ") || "none";
    const known = issue.path.length === 0 ? ` This route takes: ${names}.` : "";
    return fail("unknown_field", `Unknown field ${quote(field)}.${known}`, { field });
  }
  const value = issue.path.reduce((parent, key) => (parent as Record<PropertyKey, unknown>)?.[key], input);
  const field = issue.path.join(".");
  if (field === "")
    return fail("invalid_field", `The body must be a JSON object, not ${describeValue(value)}.`);
  const fault = value === undefined ? "is required" : `${requirement(issue)}; it was ${describeValue(value)}`;
  return fail("invalid_field", `"${field}" ${fault}.`, { field });
}
