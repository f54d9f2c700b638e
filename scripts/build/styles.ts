/**
 * Scopes each style sheet to the code that imports it. `import * as css from "./board.css"` adds the sheet to the page,
 * and `css.cell` is "cell" followed by a class that only this sheet has. Rules match the second, so two sheets cannot
 * clash; the first names the element for a reader, a test or `:global(.cell)`.
 */

import { readdirSync, readFileSync } from "node:fs";
import { relative, resolve } from "node:path";
import type { Plugin } from "esbuild";
import { type CSSModuleExports, transform } from "lightningcss";

/** The one sheet that is not scoped. Every page links it. */
export const BASE_SHEET = "site/ui/base.css";

/** The browsers of scripts/build/site.ts, as Lightning CSS writes versions. */
const TARGETS = { chrome: 111 << 16, firefox: 121 << 16, safari: (16 << 16) | (4 << 8) };

function compile(path: string, scope: string, isPure: boolean): { css: string; names: CSSModuleExports } {
  const { code, exports } = transform({
    filename: relative(".", path),
    code: readFileSync(path),
    minify: true,
    targets: TARGETS,
    // `pure` refuses a rule that has no class of the sheet's own.
    cssModules: { pattern: `[local]_${scope}`, pure: isPure, grid: false },
  });
  return { css: code.toString(), names: exports ?? {} };
}

let base: ReturnType<typeof compile> | undefined;

const camelCase = (name: string): string => name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());

/** `scope` ends the sheet's own classes, and no other sheet's. */
export function scopedModule(path: string, scope: string): string {
  let { css, names } = compile(path, scope, true);
  base ??= compile(BASE_SHEET, "base", false);
  const exports: string[] = [];
  for (const [plain, { name }] of Object.entries(names).sort()) {
    // Any sheet may use the animations of base.css.
    if (base.css.includes(`@keyframes ${base.names[plain]?.name}`)) css = css.replaceAll(name, plain);
    else if (plain in base.names)
      throw new Error(
        `base.css has ".${plain}". Write :global(.${plain}) for that one, or take another name.`,
      );
    else
      exports.push(
        `const $${camelCase(plain)} = "${plain} ${name}"; export { $${camelCase(plain)} as ${camelCase(plain)} };`,
      );
  }
  const adopt = `import { addStyles } from ${JSON.stringify(resolve("site/lib/styles.ts"))};`;
  return [adopt, `addStyles(${JSON.stringify(css)});`, ...exports].join("\n");
}

/** Compiles each sheet once, for all pages and languages. */
export function scopedStyles(): Plugin {
  const modules = new Map<string, string>();
  // A sheet's number is shorter than a hash, which counts in the first load.
  const sheets = readdirSync("site", { recursive: true, encoding: "utf8" })
    .filter((path) => path.endsWith(".css"))
    .sort()
    .map((path) => resolve("site", path));
  return {
    name: "scoped-styles",
    setup({ onLoad }) {
      onLoad({ filter: /\.css$/ }, ({ path }) => {
        try {
          if (!modules.has(path)) modules.set(path, scopedModule(path, sheets.indexOf(path).toString(36)));
          return { contents: modules.get(path), resolveDir: "." };
        } catch (error) {
          const { message, loc } = error as Error & { loc?: { line: number } };
          return { errors: [{ text: message, location: { file: relative(".", path), line: loc?.line } }] };
        }
      });
    },
  };
}
