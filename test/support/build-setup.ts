import { execSync } from "node:child_process";

/** Builds once a run. Each tier loads its own copy of this module, so the flag is global. */
export default function setup() {
  if (globalThis.isBuilt) return;
  execSync("npm run --silent build", { stdio: "inherit" });
  globalThis.isBuilt = true;
}
