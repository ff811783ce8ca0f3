import { chmodSync, rmSync } from "node:fs";
import { build } from "vite";
import { contentPlugin } from "../content/plugin.ts";
import { runProgram } from "../setup/programs.js";
import { bundleProgram, OUTPUT, SHARED } from "./bundle.ts";

const COMMAND = "lib/cli/castle-war.js";

rmSync("lib", { recursive: true, force: true });
const types = runProgram("tsc", ["-p", "tools/package/tsconfig.json"]);
// Each has its packages inside: the library loads in a page as it is, and the command starts quickly.
await build({
  ...SHARED,
  plugins: [contentPlugin()],
  build: { ...OUTPUT, outDir: "lib", lib: { entry: "src/index.ts", formats: ["es"], fileName: "index" } },
});
await bundleProgram("src/cli/bin.ts", COMMAND);
chmodSync(COMMAND, 0o755);
process.exitCode = await types;
