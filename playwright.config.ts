import { defineConfig } from "@playwright/test";
import { findHeadlessShell, launchOptions } from "./tools/browser/chromium.ts";

const port = process.env.CASTLE_WAR_TEST_PORT ?? "8742";
const baseURL = `http://127.0.0.1:${port}/`;

/** The tag of a test that tours screens at every size, or every region in every stage. These are among the long checks. */
const TOUR = /@tour/;

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "**/*.spec.ts",
  projects: [
    { name: "quick", grepInvert: TOUR },
    { name: "tours", grep: TOUR },
  ],
  workers: 1,
  retries: 0,
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  // Software WebGL draws a few frames a second. No test measures time: the limits only end a hang.
  timeout: 240_000,
  expect: { timeout: 30_000 },
  use: {
    baseURL,
    viewport: { width: 844, height: 390 },
    launchOptions: launchOptions(findHeadlessShell()),
    actionTimeout: 60_000,
    screenshot: "only-on-failure",
  },
  // The tests meet the game as a player does: freshly built and served by `npm start`.
  webServer: { command: `node tools/run.js tools/start.ts --port ${port}`, url: baseURL, timeout: 300_000 },
});
