import { defineConfig } from "vitest/config";

const BUILD = "test/support/build-setup.ts";
const MESSAGES = "test/support/messages-setup.ts";
const CHROME = "test/support/browser-setup.ts";

/** A file belongs to the first tier that matches it. A tier is set up only when one of its files runs. */
const TIERS = [
  {
    name: "browser",
    include: ["test/site/browser/**/*.test.ts", "test/worker/**/reference.test.ts"],
    globalSetup: [BUILD, CHROME],
  },
  {
    name: "api",
    include: ["test/{worker,soak}/**/*.test.ts", "test/protocol/openapi.test.ts"],
    globalSetup: [BUILD],
  },
  { name: "unit", include: ["test/{engine,protocol,site}/**/*.test.ts"], globalSetup: [MESSAGES] },
  { name: "commands", include: ["test/**/*.test.ts"], globalSetup: [BUILD] },
];

const IN_EVERY_TIER = {
  setupFiles: ["test/support/seed.ts", "test/support/connections.ts"],
  // Generous, because these only catch a hang: no test measures speed.
  testTimeout: 120_000,
  hookTimeout: 120_000,
  expect: { requireAssertions: true },
  // The files that one worker runs share its modules, its runtime and its browser.
  isolate: false,
};

export default defineConfig({
  test: {
    // One more than two cores, since a test often waits for a process or a timer.
    maxWorkers: 3,
    projects: TIERS.map((tier, index) => ({
      test: { ...IN_EVERY_TIER, ...tier, exclude: TIERS.slice(0, index).flatMap(({ include }) => include) },
    })),
  },
});
