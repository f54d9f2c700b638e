// npm runs this before it packs the package or installs it from git. Plain JavaScript, since tsx may be missing.
import { execSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";

const {
  _PACOTE_NO_PREPARE_,
  INIT_CWD = ".",
  npm_config_global_prefix = "",
  npm_package_name = "",
} = process.env;

/**
 * `npm install -g <git URL>` clones the repository and runs `npm install` there, but leaves that one global too
 * (https://github.com/npm/cli/issues/6984). It installs no dev tools, and replaces the package's folder with a
 * link to the clone, which is then deleted. This puts the folder back. Nothing in it is lost, because npm
 * unpacks a package that has `bundleDependencies` before any of its other dependencies.
 */
function undoLinkToClone() {
  if (!_PACOTE_NO_PREPARE_) return;
  const lib = process.platform === "win32" ? "" : "lib";
  const folder = join(npm_config_global_prefix, lib, "node_modules", npm_package_name);
  if (!existsSync(folder) || !lstatSync(folder).isSymbolicLink()) return;
  if (realpathSync(folder) !== realpathSync(".")) return;
  unlinkSync(folder);
  mkdirSync(folder);
}

/** Runs a command in this folder for real, whatever flags the npm above was given. @param {string} command */
function run(command) {
  const flags = /^npm_config_(global|location|dry_run|json|omit)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !flags.test(name)));
  // `npm pack` keeps standard output for the tarball's name.
  execSync(command, { env, stdio: ["ignore", 2, 2] });
}

undoLinkToClone();
if (!existsSync("node_modules/tsx")) run("node scripts/install.mjs");
// An install from git runs this twice: in its `npm install` in the clone, and as it packs. One build is enough.
const willRunAgain = _PACOTE_NO_PREPARE_ && realpathSync(INIT_CWD) === realpathSync(".");
if (!willRunAgain) run("tsx scripts/build/package-release.ts");
