import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** The build's output folder. The package finds itself by name, which works from source and from a bundle. */
export function distFolder(): string {
  return join(dirname(createRequire(import.meta.url).resolve("cheating-hangman/package.json")), "dist");
}
