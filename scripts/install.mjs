// Plain JavaScript, because it runs before anything that could read TypeScript is installed.
import { spawnSync } from "node:child_process";
import { statSync } from "node:fs";

/** @param {string} path */
function modifiedAt(path) {
  return statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
}

// npm writes this file last, so it also shows that the install finished.
if (modifiedAt("node_modules/.package-lock.json") < modifiedAt("package-lock.json")) {
  console.log("Installing packages…");
  const install = spawnSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error", {
    shell: true,
    stdio: "inherit",
  });
  process.exit(install.status ?? 1);
}
