import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const projectRoot = fileURLToPath(new URL("../..", import.meta.url));

/** Programs whose package has another name. */
const PACKAGE_OF = { tsc: "typescript", depcruise: "dependency-cruiser", playwright: "@playwright/test" };

/** Ctrl+C, a service manager's stop, the closing of the terminal, and Ctrl+Break on Windows. */
const STOP_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"];

/**
 * Runs a command on our terminal, and waits for it even when we are told to stop. A signal sent to us alone is passed
 * on, so that no server outlives its script. Windows is different: its console tells every process itself, and to pass
 * a signal on would kill the command before it had stored anything.
 * @param {string} command
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<number>} its exit code
 */
export function runCommand(command, args, options = {}) {
  return new Promise((resolve, reject) => {
    const child = spawn(command, args, { stdio: "inherit", ...options });
    /** @param {NodeJS.Signals} signal */
    const forward = (signal) => process.platform !== "win32" && child.kill(signal);
    for (const signal of STOP_SIGNALS) process.on(signal, forward);
    child.on("error", reject).on("close", (code) => {
      for (const signal of STOP_SIGNALS) process.off(signal, forward);
      resolve(code ?? 1);
    });
  });
}

/**
 * Runs a program of an installed package with this Node and no shell, which is the same on every system.
 * @param {string} name
 * @param {string[]} args
 * @param {import("node:child_process").SpawnOptions} [options]
 * @returns {Promise<number>} its exit code
 */
export function runProgram(name, args, options) {
  const folder = join(projectRoot, "node_modules", PACKAGE_OF[name] ?? name);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return runCommand(process.execPath, [join(folder, typeof bin === "string" ? bin : bin[name]), ...args], options);
}
