/**
 * Gives each source file just the messages that it names. esbuild keeps an object whole and a module in one piece, so
 * a plain import would put into the first load the sentences of every part that loads later, and every key's name.
 */

import { readFileSync } from "node:fs";
import { build, type Plugin } from "esbuild";
import type { Language } from "./languages.ts";

const IMPORT = /^import \* as t from "[./]*messages\/index\.ts";$/m;
const USE = /(?<![\w$]|[^.]\.)t((?:\.\w+)+)/g;
const [NAMESPACE, WHOLE] = ["messages", "whole"];

const isGroup = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

function sourceOf(value: unknown): string {
  if (typeof value === "function") return `${value}`;
  if (Array.isArray(value)) return `[${value.map(sourceOf)}]`;
  if (!isGroup(value)) return JSON.stringify(value);
  return `{${Object.entries(value).map(([key, each]) => `${JSON.stringify(key)}: ${sourceOf(each)}`)}}`;
}

/** Puts a language's catalogue in the place of `import * as t from "…/messages/index.ts"`. */
export async function catalogueOf({ file }: Language): Promise<Plugin> {
  const [{ text }] = (await build({ entryPoints: [file], bundle: true, format: "esm", write: false }))
    .outputFiles;
  // A message's source may name any of the catalogue's own helpers, as they are called in this very text.
  const messages = await import(`data:text/javascript,${encodeURIComponent(text)}`);
  const names = [...text.matchAll(/^(?:var|function) ([\w$]+)/gm)].map(([, name]) => name);
  const modules = new Map([[WHOLE, `${text}export { ${names.map((name) => `${name} as $${name}`)} };`]]);
  const rewritten = new Map<string, string>();

  /** Turns `t.play.hit` into `t.play$hit`, an export of a module made for this file. */
  function rewrite(path: string): string {
    const source = readFileSync(path, "utf8");
    if (!IMPORT.test(source)) return source;
    const used = new Map<string, string>();
    const changed = source.replace(USE, (use: string, chain: string) => {
      const rest = chain.slice(1).split(".");
      const found: string[] = [];
      let value: unknown = messages;
      while (isGroup(value) && value !== messages.format && rest[0] in value) {
        value = value[rest[0]];
        found.push(...rest.splice(0, 1));
      }
      if (!found.length) return use;
      used.set(found.join("$"), value === messages.format ? "format" : sourceOf(value));
      return ["t", found.join("$"), ...rest].join(".");
    });
    const exported = [...used].map(
      ([name, code]) => `const $${name} = ${code}; export { $${name} as ${name} };`,
    );
    const helpers = `import { ${names.map((name) => `$${name} as ${name}`)} } from "${NAMESPACE}:${WHOLE}";`;
    modules.set(path, [helpers, ...exported].join("\n"));
    return changed.replace(IMPORT, () => `import * as t from ${JSON.stringify(`${NAMESPACE}:${path}`)};`);
  }

  return {
    name: "catalogue",
    setup({ onResolve, onLoad }) {
      onLoad({ filter: /[\\/]site[\\/].*\.ts$/, namespace: "file" }, ({ path }) => {
        if (!rewritten.has(path)) rewritten.set(path, rewrite(path));
        return { contents: rewritten.get(path), loader: "ts" };
      });
      onResolve({ filter: /^messages:/ }, ({ path }) => ({
        path: path.slice(NAMESPACE.length + 1),
        namespace: NAMESPACE,
      }));
      onLoad({ filter: /./, namespace: NAMESPACE }, ({ path }) => ({ contents: modules.get(path) }));
      onResolve({ filter: /messages\/(index|en)\.ts$/ }, () => ({
        errors: [
          {
            text: "Messages must come by `import * as t from …/messages/index.ts`, or they stay in English.",
          },
        ],
      }));
    },
  };
}
