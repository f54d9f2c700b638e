import { existsSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";

const PATIENCE_MS = 30_000;

/** The first of these programs that is installed. */
export function findProgram(...names) {
  const folders = process.env.PATH.split(delimiter);
  const found = names.flatMap((name) => folders.map((folder) => resolve(folder, name))).find(existsSync);
  if (found) return found;
  throw new Error(
    `${names[0]} is not installed. On Debian: apt-get install firefox-esr webkit2gtk-driver xvfb`,
  );
}

/** Tries until `attempt` gives something and does not throw. */
export async function until(what, attempt) {
  let cause = "";
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await setTimeout(100)) {
    try {
      const result = await attempt();
      if (result) return result;
    } catch (error) {
      cause = ` (${error.message})`;
    }
  }
  throw new Error(`Gave up waiting for ${what}${cause}`);
}
