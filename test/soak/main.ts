/** `npm run soak -- --seed 7`. The seed fixes the games and the faults, though not how requests interleave. */
import { parseArgs } from "node:util";
import { soak } from "./soak.ts";

const DEFAULTS = { seed: "1", games: "1000", clients: "64", kills: "10" };

const options = Object.entries(DEFAULTS).map(([name, value]) => [name, { type: "string", default: value }]);
const { values } = parseArgs({ options: Object.fromEntries(options) });
const settings = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, Number(value)]));
for (const [name, value] of Object.entries(settings)) {
  if (!Number.isInteger(value) || value < 0) throw new Error(`--${name} must be a whole number`);
}

const { counts, violations } = await soak({
  ...settings,
  onProgress: (done) => done % 100 === 0 && console.log(`${done} of ${settings.games} games`),
});
for (const [name, count] of Object.entries(counts).sort()) console.log(String(count).padStart(8), name);
for (const violation of violations) console.error(violation);
console.log(`${violations.length} broken rules with seed ${settings.seed}`);
process.exitCode = violations.length === 0 ? 0 : 1;
