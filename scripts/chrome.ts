import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { type Browser, chromium } from "playwright-core";

/** Debian's build without a browser window, which opens a page in about two thirds of the CPU time. */
const HEADLESS_SHELL = "chromium-headless-shell";
const COMMANDS = [
  HEADLESS_SHELL,
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
];
const MAC_APPS = ["Google Chrome", "Chromium"];
const FEATURES_OFF = [
  // Nobody sees the address bar, and drawing it is nearly half the cost of a new window.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"],
  // The flag replaces Playwright's own, which turns these off so that a page acts alike each time and calls nobody.
  ...[
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "DestroyProfileOnBrowserClose",
  ],
  ...["HttpsUpgrades", "HttpsFirstBalancedModeAutoEnable", "PaintHolding", "ThirdPartyStoragePartitioning"],
  ...[
    "AimEnabled",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
  ],
];
const INSTALL_TIMEOUT_MS = 600_000;

function onPath(command: string): string[] {
  return (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, command));
}

function installedChrome(): string | undefined {
  const { PROGRAMFILES, LOCALAPPDATA, "PROGRAMFILES(X86)": programFilesX86 } = process.env;
  const places = [
    ...COMMANDS.flatMap(onPath),
    "/opt/google/chrome/chrome",
    ...["/", homedir()].flatMap((root) =>
      MAC_APPS.map((app) => join(root, `Applications/${app}.app/Contents/MacOS/${app}`)),
    ),
    ...[PROGRAMFILES, programFilesX86, LOCALAPPDATA].flatMap((root) =>
      root ? join(root, "Google/Chrome/Application/chrome.exe") : [],
    ),
  ];
  if (existsSync(chromium.executablePath())) places.push(chromium.executablePath());
  return places.find((place) => existsSync(place));
}

function run(command: string, ...args: string[]): boolean {
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  return spawnSync(command, args, { stdio: "ignore", timeout: INSTALL_TIMEOUT_MS, env }).status === 0;
}

function installChrome(): void {
  const mayUseApt = process.getuid?.() === 0 && onPath("apt-get").some((place) => existsSync(place));
  const playwright = dirname(createRequire(import.meta.url).resolve("playwright-core/package.json"));
  const install = (...args: string[]): boolean => run(process.execPath, join(playwright, "cli.js"), ...args);
  console.log("No Chrome or Chromium found. Getting one…");
  const isDownloaded = install("install", "--no-shell", "chromium") && existsSync(chromium.executablePath());
  // A bare container lacks the libraries that the download needs.
  if (!mayUseApt || (isDownloaded && install("install-deps", "chromium"))) return;
  console.log(`Installing ${HEADLESS_SHELL} with apt-get…`);
  // One unreachable source fails the update, though the others may still serve.
  run("apt-get", "update");
  run("apt-get", "install", "-y", "--no-install-recommends", HEADLESS_SHELL, "fonts-liberation");
}

/** The path of a Chrome or Chromium, installed now if need be. Failing that, it throws one line of advice. */
export function findChrome(): string {
  const named = process.env.CHROME_PATH;
  if (named && existsSync(named)) return named;
  if (named) throw new Error(`CHROME_PATH names ${named}, which does not exist: correct it, or unset it.`);
  if (!installedChrome()) installChrome();
  const found = installedChrome();
  if (found) return found;
  throw new Error("No browser could be found or downloaded: install Chrome or Chromium, or set CHROME_PATH.");
}

/** Starts a headless browser that makes no requests of its own. */
export function launchChrome(executablePath: string): Promise<Browser> {
  return chromium.launch({
    executablePath,
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      `--disable-features=${FEATURES_OFF.join(",")}`,
    ],
  });
}
