import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { type AddressFlags, badValue, readAddress, readFlags } from "../package/cli/flags.ts";

export interface StartFlags extends AddressFlags {
  data: string;
  vars: Record<string, string>;
}

const OTHER_FLAGS =
  "npm start takes --port, --ip, --lan, --persist-to and --var. Wrangler's other flags belong to npm run dev.";

/** The folder in which wrangler keeps games and lists, so that `npm start` and `npm run dev` share them. */
export function dataFolderIn(args: string[]): string {
  const { values } = parseArgs({ args, options: { "persist-to": { type: "string" } }, strict: false });
  return resolve(String(values["persist-to"] ?? ".wrangler/state"), "v3");
}

function readVar(pair: string): [name: string, value: string] {
  const [, name, value] = /^([^:=]+):(.*)$/s.exec(pair) ?? [];
  if (!name) throw badValue("var", "NAME:VALUE", pair);
  return [name, value];
}

export function readStartFlags(args: string[]): StartFlags {
  const flags = readFlags(args, ["port", "ip", "persist-to", "var"], ["lan"], { advice: OTHER_FLAGS });
  // `readFlags` keeps only a flag's last value.
  const { values } = parseArgs({ args, options: { var: { type: "string", multiple: true } }, strict: false });
  const vars = Object.fromEntries((values.var ?? []).map((pair) => readVar(String(pair))));
  return { ...readAddress(flags), data: dataFolderIn(args), vars };
}
