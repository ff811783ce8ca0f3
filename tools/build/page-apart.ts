import path from "node:path";
import { build, type Plugin } from "vite";

/**
 * Adds `NAME.html` and `NAME/` to the game's build. They are bundled apart, so that no chunk is shared and the
 * game's first download stays as it is. `bundled` collects their modules, for the licences.
 */
export function pageApart(name: string, content: () => Plugin, bundled: string[]): Plugin {
  return {
    name: `castle-war:${name}-build`,
    apply: "build",
    async generateBundle() {
      const { root, base, mode, oxc } = this.environment.getTopLevelConfig();
      const built = await build({
        root,
        base,
        mode,
        oxc,
        configFile: false,
        logLevel: "warn",
        plugins: [content()],
        worker: { format: "es" },
        build: {
          write: false,
          target: "es2022",
          assetsDir: name,
          reportCompressedSize: false,
          chunkSizeWarningLimit: 1500,
          rolldownOptions: { input: path.join(root, `${name}.html`) },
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
