import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { findChrome } from "../../scripts/chrome.ts";

// The search sees only a test's own folder, whatever browsers this machine has.
vi.mock("node:fs", async (original) => {
  const fs = await original();
  return { ...fs, existsSync: (path) => path.includes("bare-machine-") && fs.existsSync(path) };
});

const NODE = process.execPath;
let folder = "";
const at = (name) => join(folder, name);
const commandsRun = () => readFileSync(at("log"), "utf8").split("\n").filter(Boolean);
const standIn = (name, script) => writeFileSync(at(name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });

/** Playwright's installer is run by Node, so its stand-in takes Node's place. */
function playwright({ install, deps = "exit 0" }) {
  standIn(
    "node",
    `shift; echo "playwright $1" >> "$HERE/log"\nif [ $1 = install ]; then ${install}; else ${deps}; fi`,
  );
}

/** As in a new container, it knows no package until it has been updated. */
function aptGet({ update = "exit 0", install = ': > "$HERE/chromium-headless-shell"' } = {}) {
  standIn(
    "apt-get",
    `echo "apt-get $1" >> "$HERE/log"
    if [ $1 = update ]; then : > "$HERE/updated"; ${update}; fi
    [ -e "$HERE/updated" ] && [ "$DEBIAN_FRONTEND" = noninteractive ] || exit 100
    ${install}`,
  );
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "bare-machine-"));
  writeFileSync(at("log"), "");
  vi.stubEnv("PATH", folder);
  vi.stubEnv("HERE", folder);
  vi.stubEnv("CHROME_PATH", undefined);
  vi.spyOn(chromium, "executablePath").mockReturnValue(at("downloaded"));
  vi.spyOn(process, "getuid").mockReturnValue(0);
  vi.spyOn(console, "log").mockImplementation(() => {});
  process.execPath = at("node");
});
afterEach(() => {
  process.execPath = NODE;
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

test("CHROME_PATH chooses the browser", () => {
  standIn("chromium", "");
  standIn("chosen", "");
  vi.stubEnv("CHROME_PATH", at("chosen"));
  expect(findChrome()).toBe(at("chosen"));
});

test("a CHROME_PATH that leads nowhere gets one line of advice", () => {
  vi.stubEnv("CHROME_PATH", "no-such-browser");
  expect(findChrome).toThrow(
    /^CHROME_PATH names no-such-browser, which does not exist: correct it, or unset it\.$/,
  );
});

test.each(["google-chrome", "downloaded"])("a browser that is there is used as it is: %s", (name) => {
  playwright({ install: "exit 0" });
  standIn(name, "");
  expect([findChrome(), commandsRun()]).toEqual([at(name), []]);
});

test("the headless shell, which is quicker, comes before a whole browser", () => {
  standIn("chromium", "");
  standIn("chromium-headless-shell", "");
  expect(findChrome()).toBe(at("chromium-headless-shell"));
});

describe("with no browser", () => {
  const DOWNLOADS = ': > "$HERE/downloaded"';
  const DOWNLOAD = "playwright install";
  const LIBRARIES = "playwright install-deps";
  const PACKAGE = ["apt-get update", "apt-get install"];
  const ADVICE =
    /^No browser could be found or downloaded: install Chrome or Chromium, or set CHROME_PATH\.$/;

  test("root gets Playwright's download and its libraries", () => {
    playwright({ install: DOWNLOADS });
    aptGet();
    expect([findChrome(), commandsRun()]).toEqual([at("downloaded"), [DOWNLOAD, LIBRARIES]]);
  });

  test("anyone else gets the download alone", () => {
    process.getuid.mockReturnValue(1000);
    playwright({ install: DOWNLOADS });
    aptGet();
    expect([findChrome(), commandsRun()]).toEqual([at("downloaded"), [DOWNLOAD]]);
  });

  test.each([
    ["the download fails", { install: "exit 1" }, {}, [DOWNLOAD]],
    ["the download leaves nothing", { install: "exit 0" }, {}, [DOWNLOAD]],
    ["its libraries cannot be had", { install: DOWNLOADS, deps: "exit 1" }, {}, [DOWNLOAD, LIBRARIES]],
    ["the download and part of the update fail", { install: "exit 1" }, { update: "exit 100" }, [DOWNLOAD]],
  ])("root gets Debian's package when %s", (_name, download, apt, tried) => {
    playwright(download);
    aptGet(apt);
    expect([findChrome(), commandsRun()]).toEqual([at("chromium-headless-shell"), [...tried, ...PACKAGE]]);
  });

  test.each([
    ["the package fails too", 0, { install: "exit 100" }, [DOWNLOAD, ...PACKAGE]],
    ["the user is not root", 1000, {}, [DOWNLOAD]],
    ["there is no apt-get", 0, undefined, [DOWNLOAD]],
  ])("a failed download ends in one line of advice when %s", (_name, user, apt, tried) => {
    process.getuid.mockReturnValue(user);
    playwright({ install: "exit 1" });
    if (apt) aptGet(apt);
    expect(findChrome).toThrow(ADVICE);
    expect(commandsRun()).toEqual(tried);
  });
});
