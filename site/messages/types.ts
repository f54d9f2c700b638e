import type { ProblemCode } from "../../protocol/problems.ts";

export type Messages = typeof import("./index.ts");

/** A function with too few parameters passes for one with more, so messages are compared by their parameters. */
type Compare<English, Own, Path extends string> = English extends (...takes: infer Takes) => infer Gives
  ? Own extends (...takes: infer OwnTakes) => Gives
    ? [Takes, OwnTakes] extends [OwnTakes, Takes]
      ? never
      : `${Path} takes other parameters`
    : `${Path} must be a function that gives the same`
  : English extends string | unknown[]
    ? Own extends (English extends string ? string : English)
      ? never
      : `${Path} is of another kind`
    : Faults<Own, English, `${Path}.`>;

/** What a language lacks, or has wrongly, in words. scripts/check-languages.ts holds it to `never`. */
export type Faults<Own, English = Messages, Prefix extends string = ""> = {
  [Key in keyof English & string]: Key extends keyof Own
    ? Compare<English[Key], Own[Key], `${Prefix}${Key}`>
    : `${Prefix}${Key} is missing`;
}[keyof English & string];

/** What a refusal's sentence may use: the problem's `values` and `lengths`, and its cause in words. */
type Facts = Record<"word" | "letter" | "reason" | "tag" | "date" | "first" | "last", string> &
  Record<"limit" | "line" | "days" | "bytes", number> & { seconds?: number; lengths: number[] };

export type Refusals = Partial<Record<ProblemCode, string | ((facts: Facts) => string)>>;
