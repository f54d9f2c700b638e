// `npm start`: the runtime of `cheating-hangman serve`, on this checkout's build, settings and data folder.
// `wrangler dev` puts a proxy in front, which drops a request that comes as an idle connection closes.
import { exitWith } from "../package/cli/failure.ts";
import { DEFAULT_PORT } from "../package/cli/flags.ts";
import { runSite } from "../package/cli/serve/site.ts";
import { readStartFlags, type StartFlags } from "./start-flags.ts";
import { endWithParent } from "./wrangler.ts";

const HELP = `npm start -- [options]    Run the site and its API on this computer
  --port N           default: ${DEFAULT_PORT}; 0 takes any free port
  --lan              lets a class play too, from the same network
  --ip ADDRESS       listens on that one of this computer's addresses
  --persist-to DIR   where games and lists are kept (default: .wrangler/state)
  --var NAME:VALUE   a setting, such as RATE_LIMITS:off; give it once for each`;

/** The settings in .dev.vars, or else in .env, as `npm run dev` reads them. */
async function readDevVars(): Promise<Record<string, string>> {
  const { unstable_getVarsForDev } = await import("wrangler");
  const vars = unstable_getVarsForDev("wrangler.toml", undefined, {}, undefined);
  return Object.fromEntries(Object.entries(vars).map(([name, { value }]) => [name, String(value)]));
}

async function start({ ip = "localhost", port = DEFAULT_PORT, data, vars }: StartFlags): Promise<void> {
  endWithParent();
  const [devVars] = await Promise.all([readDevVars(), import("./build.ts")]);
  const { origin, notes } = await runSite({
    ip,
    port,
    data,
    dataFlag: "--persist-to",
    vars: { ...devVars, ...vars },
  });
  console.log([`Ready on ${origin}`, ...notes].join("\n"));
}

const args = process.argv.slice(2);
try {
  if (args.includes("--help") || args.includes("-h")) console.log(HELP);
  else await start(readStartFlags(args));
} catch (error) {
  exitWith(error);
}
