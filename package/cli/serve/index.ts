import { resolve } from "node:path";
import { DEFAULT_PORT, type ServeFlags } from "../flags.ts";
import { defaultDataFolder } from "./data-folder.ts";
import { isLocalOnly } from "./network.ts";
import { runSite } from "./site.ts";

export async function serve({ ip = "127.0.0.1", port = DEFAULT_PORT, data }: ServeFlags): Promise<void> {
  const { origin, notes } = await runSite({
    ip,
    port,
    data: resolve(data ?? defaultDataFolder()),
    dataFlag: "--data",
    // While only this computer can connect, its bots should run at full speed.
    vars: { RATE_LIMITS: isLocalOnly(ip) ? "off" : "on" },
  });
  console.log([`Cheating Hangman is at ${origin}`, ...notes].join("\n"));
}
