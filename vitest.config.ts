import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { defineConfig } from "vitest/config";

/** A file that replaces modules or globals, or loads the interface and the state in its modules, must run alone. */
const LEAVES_TRACES = /\bvi\s*\.|process\.(env|chdir)|globalThis|fake-indexeddb\/auto|\/src\/(app|ui|studio)\//;

/** These need the PostgreSQL that `npm run test:scale` starts. */
const skipped = process.env.TEST_DATABASE_URL ? [] : ["tests/scale/**"];

const alone = readdirSync("tests", { recursive: true, encoding: "utf8" })
  .map((path) => `tests/${path.replaceAll(sep, "/")}`)
  .filter((file) => /\.test\.tsx?$/.test(file) && LEAVES_TRACES.test(readFileSync(file, "utf8")));

export default defineConfig({
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  test: {
    // No test measures time: the limits only end a hang, and must hold on a slow, busy machine.
    testTimeout: 120_000 * Number(process.env.CASTLE_WAR_FUZZ_TIMES ?? 1),
    hookTimeout: 120_000,
    projects: [
      // These load the engine and compile the content once for all.
      {
        extends: true,
        test: {
          name: "shared",
          include: ["tests/**/*.test.{ts,tsx}"],
          exclude: [...alone, ...skipped],
          isolate: false,
        },
      },
      { extends: true, test: { name: "alone", include: alone, exclude: skipped } },
    ],
  },
});
