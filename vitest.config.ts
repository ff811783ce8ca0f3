import { defineConfig } from "vitest/config";

export default defineConfig({
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  test: {
    include: ["tests/**/*.test.{ts,tsx}"],
    // No test measures time: the limits only end a hang, and must hold on a slow, busy machine.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
