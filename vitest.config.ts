import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

/** Vitest begins with the largest files. These are small, but take longest, and would be left to run alone at the end. */
const SLOW = /(heavy-inputs|takeovers)\.test\.ts$/;

class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number => Number(SLOW.test(moduleId));
    return (await super.sort(files)).toSorted((one, other) => isSlow(other) - isSlow(one));
  }
}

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
    sequence: { sequencer: SlowFirst },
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
