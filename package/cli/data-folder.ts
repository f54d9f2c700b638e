import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { reasonOf } from "./system-errors.ts";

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

/** Makes the folder, and holds it until exit. Two runtimes on one folder would overwrite each other's guesses. */
export function claimFolder(folder: string): void {
  const lock = join(folder, "serve.pid");
  const holder = holderOf(lock);
  if (holder)
    throw new Error(`${lock} says that process ${holder} is serving from there. Stop it, or give --data.`);
  try {
    mkdirSync(folder, { recursive: true });
    writeFileSync(lock, `${process.pid}\n`);
  } catch (error) {
    throw new Error(`Cannot keep data in ${folder}: ${reasonOf(error)}. Choose a folder with --data.`);
  }
  process.on("exit", () => rmSync(lock, { force: true }));
}
