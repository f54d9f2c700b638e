/** Part of `npm run typecheck`: holds each translation in site/messages, or in a given folder, to the English. */

import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { translationFiles } from "./build/languages.ts";

const tsc = join(dirname(createRequire(import.meta.url).resolve("typescript/package.json")), "bin/tsc");
const imported = (file: string): string => `import(${JSON.stringify(resolve(file))})`;

// TypeScript cannot import a folder, so each language gets a file that compares it.
const folder = mkdtempSync(join(tmpdir(), "languages-"));
const checks = translationFiles(process.argv[2]).map((file) => {
  const faults = `${imported("site/messages/types.ts")}.Faults<typeof ${imported(file)}>`;
  const check = join(folder, basename(file));
  writeFileSync(check, `export const faults: Record<${faults}, never> = {};\n`);
  return check;
});
const config = { extends: resolve("site/tsconfig.json"), include: [], files: checks };
writeFileSync(
  join(folder, "tsconfig.json"),
  JSON.stringify({ ...config, compilerOptions: { noUnusedParameters: true, noErrorTruncation: true } }),
);
if (checks.length)
  process.exitCode =
    spawnSync(process.execPath, [tsc, "-p", "."], { cwd: folder, stdio: "inherit" }).status ?? 1;
rmSync(folder, { recursive: true });
