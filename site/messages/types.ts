import type { ProblemCode } from "../../protocol/problems.ts";

export type Messages = typeof import("./en.ts");

/** A function with too few parameters passes for one with more, so messages are compared by their parameters. */
type Shape<T> = T extends (...takes: infer Takes) => infer Gives
  ? [Takes, Gives]
  : { [Key in keyof T]: Shape<T[Key]> };
type Complete<Language extends Shape<Messages>> = Language;

/** Each language is listed here, and fails the type check if it lacks a message or a parameter. */
export type Languages = [Complete<Shape<typeof import("./en.ts")>>];

/** What a refusal's sentence may use: the problem's `values` and `lengths`, and its cause in words. */
type Facts = Record<"word" | "letter" | "reason" | "tag" | "date" | "first" | "last", string> &
  Record<"limit" | "line" | "days" | "bytes", number> & { seconds?: number; lengths: number[] };

export type Refusals = Partial<Record<ProblemCode, string | ((facts: Facts) => string)>>;
