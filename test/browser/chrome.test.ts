import { afterEach, expect, test, vi } from "vitest";
import { findChrome } from "../../scripts/chrome.ts";

afterEach(() => vi.unstubAllEnvs());

test("CHROME_PATH chooses the browser", () => {
  vi.stubEnv("CHROME_PATH", process.execPath);
  expect(findChrome()).toBe(process.execPath);
});

test("a CHROME_PATH that leads nowhere gets one line of advice", () => {
  vi.stubEnv("CHROME_PATH", "no-such-browser");
  expect(findChrome).toThrow(
    /^CHROME_PATH names no-such-browser, which does not exist: correct it, or unset it\.$/,
  );
});
