import { existsSync } from "node:fs";
import { runCommand, runProgram } from "../setup/programs.js";
import { findChromium, HOW_TO_INSTALL } from "./chromium.ts";

async function installFromDebian(): Promise<void> {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return;
  console.log("No Chromium found. Installing Debian's...");
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  await runCommand("apt-get", ["update"], options);
  await runCommand(
    "apt-get",
    ["install", "-y", "--no-install-recommends", "chromium", "fonts-noto-color-emoji"],
    options,
  );
}

async function installFromPlaywright(): Promise<void> {
  console.log("No Chromium found. Installing Playwright's...");
  await runProgram("playwright", ["install", "--no-shell", "chromium"]);
}

try {
  if (!findChromium()) await installFromDebian();
  if (!findChromium()) await installFromPlaywright();
  if (!findChromium()) throw new Error(HOW_TO_INSTALL);
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
