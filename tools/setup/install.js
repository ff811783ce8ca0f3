import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { runCommand } from "./programs.js";

/**
 * Vite needs a Node that can `require` an ES module.
 * @param {string} version
 * @returns {string | null}
 */
export function nodeVersionProblem(version) {
  const [major, minor] = version.split(".").map(Number);
  if ((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22) return null;
  return `Castle War needs Node 20.19 or later (22.12 or later on Node 22); this is ${version}. See https://nodejs.org`;
}

/** @param {string} lockFile */
function packagesIn(lockFile) {
  return JSON.parse(readFileSync(lockFile, "utf8")).packages;
}

/**
 * Compares the lock file with npm's own record of what it installed, which it writes last. File times would
 * reinstall after every checkout and miss an install that was cut short.
 * @param {string} root
 * @returns {boolean}
 */
export function isStale(root) {
  const record = join(root, "node_modules", ".package-lock.json");
  if (!existsSync(record)) return true;
  const installed = packagesIn(record);
  return Object.entries(packagesIn(join(root, "package-lock.json"))).some(([path, wanted]) => {
    if (path === "") return false;
    // Optional packages are mostly binaries for other systems.
    return path in installed ? installed[path].version !== wanted.version : !wanted.optional;
  });
}

/** @param {string} root */
export async function installIfStale(root) {
  if (!isStale(root)) return;
  console.error("Installing packages (npm ci)...");
  const args = ["ci", "--include=dev", "--no-audit", "--no-fund"];
  // npm reports on stderr, so that a script's own output can be piped.
  const options = { cwd: root, stdio: ["inherit", 2, 2] };
  const npm = process.env.npm_execpath;
  const code = npm?.endsWith("npm-cli.js")
    ? await runCommand(process.execPath, [npm, ...args], options)
    : await runCommand(`npm ${args.join(" ")}`, [], { ...options, shell: true });
  if (code !== 0) throw new Error("The packages could not be installed. npm says why above; is the network up?");
}
