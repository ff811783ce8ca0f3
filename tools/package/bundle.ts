import { basename, dirname, extname } from "node:path";
import { build, type InlineConfig, type Plugin } from "vite";

export const SHARED: InlineConfig = { configFile: false, publicDir: false, logLevel: "warn" };
export const OUTPUT = {
  target: "es2023",
  minify: false,
  emptyOutDir: false,
  license: { fileName: "licenses.md" },
} as const;

const MONITOR = "\0no-monitor";
/** Colyseus starts PM2's monitoring wherever it finds it installed, and does without it otherwise. */
const withoutMonitor: Plugin = {
  name: "without-monitor",
  enforce: "pre",
  resolveId: (id) => (id === "@pm2/io" ? MONITOR : null),
  load: (id) => (id === MONITOR ? "export default { metric() {} };" : null),
};

/**
 * Writes a program for Node with its packages inside. `file` must be two folders below the package's root, as the
 * source of `PROJECT` in src/server/load-data.ts is.
 */
export async function bundleProgram(entry: string, file: string): Promise<void> {
  await build({
    ...SHARED,
    plugins: [withoutMonitor],
    // libsql is a native library.
    // The `main` of jsonc-parser hides its imports from a bundler.
    ssr: { noExternal: true, external: ["libsql"], resolve: { mainFields: ["module", "main"] } },
    build: {
      ...OUTPUT,
      outDir: dirname(file),
      ssr: entry,
      rolldownOptions: { output: { entryFileNames: basename(file), chunkFileNames: `[name]-[hash]${extname(file)}` } },
    },
  });
}
