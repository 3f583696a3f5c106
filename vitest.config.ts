import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": `${import.meta.dirname}/apps/web/src` } },
  test: {
    // These only stop a test that hangs. Speed is measured by the benchmarks.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 60_000, interval: 50 } },
    // Many tests wait more than they work.
    maxWorkers: 4,
    // Loading the packages anew for each file would take a fifth of the time.
    isolate: false,
    // Not UTC, and not the zone of the tests' databases, so that a time without its offset shows.
    env: { TZ: "America/New_York" },
    projects: [
      { extends: true, test: { name: "install", include: ["tests/install/*.test.ts"], testTimeout: 900_000 } },
      { extends: true, test: { name: "unit", include: ["{apps,packages}/*/src/**/*.test.ts"] } },
      { extends: true, test: { name: "release", include: ["tests/release/*.test.ts"] } },
      {
        extends: true,
        test: {
          name: "integration",
          include: ["tests/integration/*.test.ts"],
          globalSetup: "tests/support/shared-postgres.ts",
        },
      },
    ],
  },
});
