import { chmodSync, rmSync } from "node:fs";
import { build, type InlineConfig } from "vite";
import { contentPlugin } from "../content/plugin.ts";
import { runProgram } from "../setup/programs.js";

/** Two folders below the package's root, as the source of `PROJECT` in src/server/load-data.ts is. */
const COMMAND = "lib/cli/castle-war.js";

const shared: InlineConfig = { configFile: false, publicDir: false, logLevel: "warn" };
const output = { target: "es2023", minify: false, emptyOutDir: false, license: { fileName: "licenses.md" } } as const;

rmSync("lib", { recursive: true, force: true });
const types = runProgram("tsc", ["-p", "tools/package/tsconfig.json"]);
// Each has its packages inside: the library loads in a page as it is, and the command starts quickly.
await build({
  ...shared,
  plugins: [contentPlugin()],
  build: { ...output, outDir: "lib", lib: { entry: "src/index.ts", formats: ["es"], fileName: "index" } },
});
await build({
  ...shared,
  // libsql is a native library, and Colyseus does without @pm2/io.
  // The `main` of jsonc-parser hides its imports from a bundler.
  ssr: { noExternal: true, external: ["libsql", "@pm2/io"], resolve: { mainFields: ["module", "main"] } },
  build: {
    ...output,
    outDir: "lib/cli",
    ssr: "src/cli/bin.ts",
    rolldownOptions: { output: { entryFileNames: "castle-war.js", chunkFileNames: "[name]-[hash].js" } },
  },
});
chmodSync(COMMAND, 0o755);
process.exitCode = await types;
