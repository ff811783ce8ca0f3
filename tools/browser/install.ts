import { installFromDebian } from "../setup/debian.ts";
import { runProgram } from "../setup/programs.js";
import { findChromium, HOW_TO_INSTALL } from "./chromium.ts";

async function installFromPlaywright(): Promise<void> {
  console.log("No Chromium found. Installing Playwright's...");
  await runProgram("playwright", ["install", "--no-shell", "chromium"]);
}

try {
  if (!findChromium()) await installFromDebian(["chromium", "chromium-headless-shell", "fonts-noto-color-emoji"]);
  if (!findChromium()) await installFromPlaywright();
  if (!findChromium()) throw new Error(HOW_TO_INSTALL);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
