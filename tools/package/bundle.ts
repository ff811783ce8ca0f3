import { basename, dirname, extname } from "node:path";
import { build, type InlineConfig } from "vite";

export const SHARED: InlineConfig = { configFile: false, publicDir: false, logLevel: "warn" };
export const OUTPUT = {
  target: "es2023",
  minify: false,
  emptyOutDir: false,
  license: { fileName: "licenses.md" },
} as const;

/**
 * Writes a program for Node with its packages inside. `file` must be two folders below the package's root, as the
 * source of `PROJECT` in src/server/load-data.ts is.
 */
export async function bundleProgram(entry: string, file: string): Promise<void> {
  await build({
    ...SHARED,
    // libsql is a native library, and Colyseus does without @pm2/io.
    // The `main` of jsonc-parser hides its imports from a bundler.
    ssr: { noExternal: true, external: ["libsql", "@pm2/io"], resolve: { mainFields: ["module", "main"] } },
    build: {
      ...OUTPUT,
      outDir: dirname(file),
      ssr: entry,
      rolldownOptions: { output: { entryFileNames: basename(file), chunkFileNames: `[name]-[hash]${extname(file)}` } },
    },
  });
}
