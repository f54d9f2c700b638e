/** Compiles one ICU message into TypeScript. docs/translating.md has the syntax. */

import { parse, type Token } from "@messageformat/parser";

const PLAIN = "string | number";
const LIST = "readonly (string | number)[]";

/** The type of a placeholder's value, by its format. Each format but `markup` is a function of site/lib/format.ts. */
const TYPES: Record<string, string> = {
  number: "number",
  plural: "number",
  select: "string | boolean",
  range: "{ atLeast: number; atMost: number }",
  date: "string",
  fullDate: "string",
  time: "string",
  list: LIST,
  and: LIST,
  or: LIST,
  markup: "Markup",
};

/** What chooses the plural form, where the value is no number. */
const COUNTS = { [LIST]: ".length", [TYPES.range]: ".atMost" };

/** The type of each placeholder's value, by its name. */
export type Placeholders = Map<string, string>;

function* allTokens(tokens: Token[]): Generator<Token> {
  for (const token of tokens) {
    yield token;
    if ("cases" in token) for (const each of token.cases) yield* allTokens(each.tokens);
  }
}

export function placeholdersOf(message: string): Placeholders {
  const placeholders: Placeholders = new Map();
  for (const token of allTokens(parse(message))) {
    if (!("arg" in token)) continue;
    const format = token.type === "function" ? token.key : token.type;
    const type = format === "argument" ? PLAIN : TYPES[format];
    if (!type) throw new Error(`{${token.arg}} has the unknown format "${format}"`);
    if ("cases" in token && !token.cases.some(({ key }) => key === "other"))
      throw new Error(`{${token.arg}} has no "other" form`);
    const known = placeholders.get(token.arg) ?? PLAIN;
    if (known === PLAIN || type in COUNTS) placeholders.set(token.arg, type);
  }
  return placeholders;
}

/** Gives a string, or a function of the placeholders' values. Their types are those of the English message. */
export function compileMessage(message: string, placeholders: Placeholders): string {
  const hasMarkup = [...placeholders.values()].includes(TYPES.markup);
  const countOf = (name: string): string => `v.${name}${COUNTS[placeholders.get(name) ?? ""] ?? ""}`;

  /** `hash` is the code for what `#` stands for here. */
  function compileToken(token: Token, hash: string): string {
    if (token.type === "content") return JSON.stringify(token.value);
    if (token.type === "octothorpe") return hash;
    const value = `v.${token.arg}`;
    if (token.type === "argument") return hasMarkup ? `"" + ${value}` : value;
    if (token.type === "function") {
      if (token.key === "markup") return value;
      // A list's style is a pattern for each of its items.
      const style = token.param?.map(({ ctx }) => ctx.text).join("");
      const [before, after] = (style?.trim().split("#") ?? []).map((text) => JSON.stringify(text));
      return `f.${token.key}(${style ? `${value}.map((item) => ${before} + item + ${after})` : value})`;
    }
    const isPlural = token.type === "plural";
    const forms = token.cases.map(({ key, tokens }) => {
      const form = compile(tokens, isPlural ? `f.number(${countOf(token.arg)})` : hash);
      return `${JSON.stringify(key.replace("=", ""))}: ${form}`;
    });
    return `${hasMarkup ? "..." : ""}f.${token.type}(${isPlural ? countOf(token.arg) : value}, { ${forms} })`;
  }

  function compile(tokens: Token[], hash = '"#"'): string {
    const parts = tokens.map((token) => compileToken(token, hash));
    if (hasMarkup) return `[${parts}]`;
    return (tokens[0]?.type === "content" ? parts : ['""', ...parts]).join(" + ");
  }

  const body = compile(parse(message));
  if (!placeholders.size) return body;
  const values = `{ ${[...placeholders].map(([name, type]) => `${name}: ${type}`).join("; ")} }`;
  return hasMarkup
    ? `<Markup>(v: ${values}): (string | Markup)[] => ${body}`
    : `(v: ${values}): string => ${body}`;
}
