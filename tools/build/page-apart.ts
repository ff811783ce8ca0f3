import path from "node:path";
import { build, type Plugin } from "vite";
import { sharedWorkers } from "./shared-workers.ts";

/** The compiled content, which has no code in it. */
const SHARED = ["virtual:content", "virtual:adventure", "virtual:sound", "virtual:effects"];

/**
 * Adds `NAME.html` and `NAME/` to the game's build. They are bundled apart, and import only the game's content, so
 * that its first download stays as it is. `bundled` collects their modules, for the licences.
 */
export function pageApart(name: string, content: () => Plugin, bundled: string[]): Plugin {
  let shared: (readonly [id: string, chunk: string])[] = [];
  return {
    name: `castle-war:${name}-build`,
    apply: "build",
    buildStart() {
      shared = SHARED.map((id) => [id, this.emitFile({ type: "chunk", id, preserveSignature: "allow-extension" })]);
    },
    async generateBundle() {
      const paths = Object.fromEntries(shared.map(([id, chunk]) => [id, `../${this.getFileName(chunk)}`]));
      const { root, base, mode, oxc } = this.environment.getTopLevelConfig();
      const built = await build({
        root,
        base,
        mode,
        oxc,
        configFile: false,
        logLevel: "warn",
        plugins: [content(), sharedWorkers()],
        build: {
          write: false,
          target: "es2022",
          assetsDir: name,
          reportCompressedSize: false,
          chunkSizeWarningLimit: 1500,
          rolldownOptions: { input: path.join(root, `${name}.html`), external: SHARED, output: { paths } },
        },
      });
      for (const file of "output" in built ? built.output : []) {
        if (file.type === "chunk") bundled.push(...file.moduleIds);
        const source = file.type === "chunk" ? file.code : file.source;
        this.emitFile({ type: "asset", fileName: file.fileName, source });
      }
    },
  };
}
