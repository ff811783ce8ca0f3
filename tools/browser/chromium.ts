import { chromium, type LaunchOptions } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome", "chrome"];
const ON_WINDOWS = process.platform === "win32";

/** WebGL in software, so that pictures are the same with any GPU or none, and no calls to the browser's maker. */
const CHROMIUM_ARGS = [
  "--use-angle=swiftshader",
  "--enable-unsafe-swiftshader",
  // Laying the page's layers together on an emulated GPU costs many times more than doing it on the CPU.
  "--disable-gpu-compositing",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  "--disable-quic",
];

export const HOW_TO_INSTALL = `The browser tests need Chromium or Chrome. Do one of these, then try again:
  any system       npx playwright install --with-deps chromium
  Debian           sudo apt-get install chromium
  Fedora           sudo dnf install chromium
  macOS, Windows   install Google Chrome
  one you have     set CHROMIUM_PATH to the full path of its program`;

/** Ubuntu's `chromium-browser` may be a stub that only says to install a snap. On Windows, asking opens a window. */
function runs(path: string): boolean {
  return existsSync(path) && (ON_WINDOWS || spawnSync(path, ["--version"]).status === 0);
}

function placesOnPath(name: string, env: NodeJS.ProcessEnv): string[] {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => join(folder, ON_WINDOWS ? `${name}.exe` : name));
}

function usualPlaces(env: NodeJS.ProcessEnv): string[] {
  const windowsFolders = [env.PROGRAMFILES, env.LOCALAPPDATA].flatMap((folder) => folder ?? []);
  return [
    chromium.executablePath(),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...windowsFolders.map((folder) => join(folder, "Google", "Chrome", "Application", "chrome.exe")),
  ];
}

/** The browser named by CHROMIUM_PATH, else one on PATH, else Playwright's own or an installed Chrome. */
export function findChromium(env = process.env, elsewhere = usualPlaces(env)): string | undefined {
  const setting = env.CHROMIUM_PATH;
  if (setting) {
    if (runs(setting)) return setting;
    throw new Error(`CHROMIUM_PATH is ${setting}, but no browser runs from there. Mend it or unset it.`);
  }
  return [...NAMES.flatMap((name) => placesOnPath(name, env)), ...elsewhere].find(runs);
}

/** Debian's Chromium without its windows and toolbars, which are a quarter of a test's cost. It cannot install an app. */
export function findHeadlessShell(env = process.env): string | undefined {
  return env.CHROMIUM_PATH ? undefined : placesOnPath("chromium-headless-shell", env).find(runs);
}

/** For `chromium.launch`, `launchPersistentContext` and the Playwright configuration alike. */
export function launchOptions(executablePath = findChromium()): LaunchOptions {
  if (executablePath === undefined) throw new Error(HOW_TO_INSTALL);
  return { executablePath, args: [...CHROMIUM_ARGS] };
}
