// `npm start`: the runtime of `cheating-hangman serve`, with wrangler's flags, settings and data folder.
// `wrangler dev` itself puts a proxy in front, which drops a request that comes as an idle connection closes.
import { exitWith } from "../package/cli/failure.ts";
import { DEFAULT_PORT, integer, readAddress } from "../package/cli/flags.ts";
import { runSite } from "../package/cli/serve/site.ts";
import { readStartFlags, type StartFlags } from "./start-flags.ts";
import { endWithParent } from "./wrangler.ts";

const HELP = `npm start -- [options]    Run the site and its API on this computer
  --port N           default: ${DEFAULT_PORT}, or the next that is free
  --lan              lets a class play too, from the same network
  --persist-to DIR   where games and lists are kept (default: .wrangler/state)
  --var NAME:VALUE   a setting, such as RATE_LIMITS:off

docs/package.md has the rest.`;

/** `--var` comes before .dev.vars or .env, and those before wrangler.toml. */
async function readVars({ lists }: StartFlags): Promise<Record<string, string>> {
  const { unstable_getVarsForDev } = await import("wrangler");
  const inFiles = unstable_getVarsForDev(
    "wrangler.toml",
    lists["env-file"].length > 0 ? lists["env-file"] : undefined,
    {},
    undefined,
  );
  return Object.fromEntries([
    ...Object.entries(inFiles).map(([name, { value }]) => [name, value]),
    ...lists.var.map((pair) => pair.split(":")).map(([name, ...value]) => [name, value.join(":")]),
  ]);
}

async function start(flags: StartFlags): Promise<void> {
  const { values, data } = flags;
  const { ip = "localhost", port } = readAddress(values);
  endWithParent();
  const [vars] = await Promise.all([readVars(flags), import("./build.ts")]);
  const { origin, notes } = await runSite({
    ip,
    port: port ?? DEFAULT_PORT,
    sparePorts: port === undefined ? 10 : 0,
    data,
    dataFlag: "--persist-to",
    vars,
    extras: {
      inspectorPort: integer(values, "inspector-port", [0, 65_535]),
      ...(values["local-protocol"] === "https" && {
        https: true,
        httpsKeyPath: values["https-key-path"],
        httpsCertPath: values["https-cert-path"],
      }),
    },
  });
  const isQuiet = ["warn", "error", "none"].includes(values["log-level"] ?? "");
  if (!isQuiet) console.log([`Ready on ${origin}`, ...notes].join("\n"));
}

try {
  const flags = readStartFlags(process.argv.slice(2));
  if (flags.foreign === "--help" || flags.foreign === "-h") console.log(HELP);
  else if (flags.foreign) {
    console.log(`${flags.foreign} is for wrangler, so this is \`npm run dev\`, which can drop requests.`);
    await import("./dev.ts");
  } else await start(flags);
} catch (error) {
  exitWith(error);
}
