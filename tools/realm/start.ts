// `castle-war realm` from the source. It builds the game first, unless a subcommand comes first or help is asked for.
import { join } from "node:path";
import { localeLanguage } from "../../src/server/load-data.ts";
import { bundleProgram } from "../package/bundle.ts";
import { projectRoot, runCommand, runProgram } from "../setup/programs.js";

const BUILDING = { ar: "جارٍ بناء اللعبة…", en: "Building the game..." };
const args = process.argv.slice(2);
const serves = (args[0] ?? "-").startsWith("-") && !args.some((arg) => arg === "-h" || arg === "--help");
// Serving is bundled as the installed command is, since code that tsx has loaded is slower.
const BUNDLE = join(projectRoot, "node_modules/.castle-war/castle-war.mjs");
if (serves) {
  console.error(BUILDING[localeLanguage()]);
  process.exitCode = await runProgram("vite", ["build", "--logLevel", "warn"], { stdio: ["ignore", 2, 2] });
  await bundleProgram("src/cli/bin.ts", BUNDLE);
}
const source = ["--import", import.meta.resolve("tsx"), join(projectRoot, "src/cli/bin.ts")];
const command = [...(serves ? [BUNDLE] : source), "realm"];
// Files are named from where npm was typed, but the realm's own folder stays in the project.
const data = ["--data", join(projectRoot, "realm-data")];
process.exitCode ||= await runCommand(process.execPath, [...command, ...data, ...args], { cwd: process.env.INIT_CWD });
