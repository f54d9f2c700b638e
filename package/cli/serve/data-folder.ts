import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { reasonOf } from "../system-errors.ts";

/** Where this system keeps a user's application data. */
function userDataFolder(): string {
  const { XDG_DATA_HOME, LOCALAPPDATA } = process.env;
  if (XDG_DATA_HOME) return XDG_DATA_HOME;
  if (process.platform === "win32") return LOCALAPPDATA || join(homedir(), "AppData", "Local");
  return join(homedir(), process.platform === "darwin" ? "Library/Application Support" : ".local/share");
}

export const defaultDataFolder = (): string => join(userDataFolder(), "cheating-hangman");

/** The process that a lock file names, if that is another one and still running. */
function holderOf(lock: string): number | undefined {
  try {
    const pid = Number(readFileSync(lock, "utf8"));
    return pid > 0 && pid !== process.pid && process.kill(pid, 0) ? pid : undefined;
  } catch {
    return undefined;
  }
}

/** The files that name a folder's server and its runtime. Either process may outlive the other. */
export function locksOf(folder: string): { server: string; runtime: string } {
  return { server: join(folder, "serve.pid"), runtime: join(folder, "workerd.pid") };
}

/**
 * Makes the folder, and holds it until exit. Two runtimes on one folder would overwrite each other's guesses.
 * `flag` is how the user chooses another.
 */
export function claimFolder(folder: string, flag: string): void {
  const locks = locksOf(folder);
  for (const lock of Object.values(locks)) {
    const holder = holderOf(lock);
    if (holder) {
      throw new Error(
        `${lock} says that process ${holder} is serving from there. Stop it, or give ${flag}. ` +
          "If that process is something else, delete the file.",
      );
    }
  }
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(locks.server, `${process.pid}\n`);
  } catch (error) {
    throw new Error(`Cannot keep data in ${folder}: ${reasonOf(error)}. Choose a folder with ${flag}.`);
  }
  process.on("exit", () => {
    for (const lock of Object.values(locks)) rmSync(lock, { force: true });
  });
}
