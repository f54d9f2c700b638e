import { resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Values } from "../package/cli/flags.ts";

/** The flags of `wrangler dev` that `npm start` takes itself, and `--lan`. */
const VALUED = [
  ...["port", "ip", "persist-to", "var", "env-file", "inspector-port", "log-level"],
  ...["local-protocol", "https-key-path", "https-cert-path"],
];
const SWITCHES = ["lan", "local", "l", "show-interactive-dev-session"];

export interface StartFlags {
  values: Values;
  /** The flags that may be given many times, and with many values each time. */
  lists: { var: string[]; "env-file": string[] };
  /** The first argument that only wrangler can act on. */
  foreign?: string;
  /** Where wrangler keeps games and lists, so that either server opens what the other wrote. */
  data: string;
}

/** Reads the arguments as `wrangler dev` does. */
export function readStartFlags(args: string[]): StartFlags {
  const options = Object.fromEntries(VALUED.map((name) => [name, { type: "string" as const }]));
  const values: Values = {};
  const lists: StartFlags["lists"] = { var: [], "env-file": [] };
  let foreign: string | undefined;
  let flag = "";
  for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
    if (token.kind === "option-terminator") continue;
    const { value = "" } = token;
    if (token.kind === "option") {
      flag = token.name;
      values[flag] = value;
      if (!VALUED.includes(flag) && !SWITCHES.includes(flag)) foreign ??= token.rawName;
      if (VALUED.includes(flag) && (!value || value.startsWith("--")))
        throw new Error(`--${flag} needs a value.`);
    }
    if (flag === "var" || flag === "env-file") lists[flag].push(value);
    else if (token.kind === "positional" && !["true", "false"].includes(value)) foreign ??= value;
  }
  return { values, lists, foreign, data: resolve(values["persist-to"] ?? ".wrangler/state", "v3") };
}
