// `castle-war realm` from the source. It builds the game first, unless a subcommand comes first or help is asked for.
import { join } from "node:path";
import { main } from "../../src/cli/main.ts";
import { projectRoot, runProgram } from "../setup/programs.js";

const args = process.argv.slice(2);
const serves = (args[0] ?? "-").startsWith("-") && !args.some((arg) => arg === "-h" || arg === "--help");
if (serves) {
  console.error("Building the game...");
  process.exitCode = await runProgram("vite", ["build", "--logLevel", "warn"], { stdio: ["ignore", 2, 2] });
}
// npm runs a script in the project's root, wherever it was typed. The realm's own folder stays there.
process.chdir(process.env.INIT_CWD ?? ".");
process.exitCode ||= await main(["realm", "--data", join(projectRoot, "realm-data"), ...args], process);
