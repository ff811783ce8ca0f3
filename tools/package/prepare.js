// npm runs `prepare` when it packs this project or installs it from git, which need a build. It also runs it whenever
// it installs this project's own packages, which needs none: each script builds what it uses.
import { existsSync, realpathSync } from "node:fs";
import { projectRoot, runCommand } from "../setup/programs.js";

const {
  npm_command: command,
  npm_config_local_prefix: prefix,
  npm_config_global: global,
  npm_execpath: npm,
} = process.env;
const inOwnProject = prefix !== undefined && realpathSync(prefix) === realpathSync(projectRoot) && global !== "true";
const settingUp = inOwnProject && !["pack", "publish", "link", "exec"].includes(command ?? "");
const alreadyBuilt = command === "exec" && existsSync("lib/cli/castle-war.js");

if (!settingUp && !alreadyBuilt) {
  // These belong to the outer command, and would send the build's own `npm ci` astray.
  const outer = /^npm_config_(global|location|prefix|local_prefix|dry_run|json|omit)$/i;
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !outer.test(name)));
  // On stderr, because callers read the tarball's name from the stdout of `npm pack`.
  process.exitCode = await runCommand(process.execPath, [npm, "run", "build"], { env, stdio: ["ignore", 2, 2] });
}
