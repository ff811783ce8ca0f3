import { program } from "commander";
import { resolve } from "node:path";
import { build } from "vite";
import { DEFAULT_PORT, describeHosting, hostGame, planHosting, type HostFlags } from "../src/server/static-host.ts";

/** npm runs a script in the project's root, wherever it was typed. */
function fromTypedFolder(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

program
  .name("npm start --")
  .description("Builds Castle War and serves it.")
  .option("--port <number>", `the port (default: ${DEFAULT_PORT}, or the next free one)`)
  .option("--lan", "also serve the local network, and print a QR code")
  .option("--cert <file>", "serve HTTPS with this PEM certificate", fromTypedFolder)
  .option("--key <file>", "the certificate's private key", fromTypedFolder)
  .option("--base <path>", "serve under a sub-path, such as /games/castle/")
  .showHelpAfterError()
  .parse();

try {
  const plan = planHosting(program.opts<HostFlags>());
  console.log("Building the game...");
  await build({ logLevel: "warn" });
  console.log(describeHosting(plan, await hostGame("dist", plan)));
} catch (error) {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 1;
}
