import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, sep } from "node:path";

/** File contents by path, with forward slashes, relative to some folder. */
export type Files = Map<string, string | Uint8Array>;

function pathsIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => path.replaceAll(sep, "/"));
}

/** Reads a folder's files, putting `prefix` before each path. */
export function readFolder(folder: string, prefix: string): Files {
  return new Map(pathsIn(folder).map((path) => [prefix + path, readFileSync(join(folder, path))]));
}

/** Makes a folder hold exactly these files. Unchanged ones are left alone, so a running server sees no change. */
export function syncFolder(folder: string, files: Files): void {
  for (const path of pathsIn(folder)) if (!files.has(path)) rmSync(join(folder, path));
  for (const [path, contents] of files) {
    const target = join(folder, path);
    if (existsSync(target) && readFileSync(target).equals(Buffer.from(contents))) continue;
    mkdirSync(dirname(target), { recursive: true });
    writeFileSync(target, contents);
  }
}
