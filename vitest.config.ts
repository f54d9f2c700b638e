import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/support/global-setup.ts", "test/support/browser-setup.ts"],
    setupFiles: ["test/support/seed.ts"],
    // Generous, because these only catch a hang: no test measures speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true },
    maxWorkers: 2,
    // Each file would otherwise load Miniflare and Playwright again, which takes longer than most of them run.
    isolate: false,
  },
});
