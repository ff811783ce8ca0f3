import type { Plugin } from "vite";
import { foldersFrom, isDataFile, loadData, modelsIn } from "../../src/server/load-data.ts";
import { loadSheets } from "../../src/server/load-sheets.ts";
import { frozen } from "../content/plugin.ts";

const ID = "virtual:studio";

/** Serves `virtual:studio`: all content as the designer's texts. While it has a problem, the last good. */
export function studioContent(): Plugin {
  const folders = foldersFrom();
  let lastGood = `export let sheets, models;\nthrow new Error("The game's data has problems.");\n`;
  return {
    name: "castle-war:studio-content",
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    load(id) {
      if (id !== `\0${ID}`) return undefined;
      if (!loadData(folders, { skipPaths: true }).ok) return lastGood;
      const values = { sheets: loadSheets(folders.dataDir), models: modelsIn(folders.modelsDir) };
      lastGood = Object.entries(values)
        .map(([name, value]) => `export const ${name} = ${frozen(value)};\n`)
        .join("");
      return lastGood;
    },
    configureServer({ watcher, environments }) {
      const { moduleGraph } = environments.client;
      watcher.on("all", (_event, file) => {
        const served = moduleGraph.getModuleById(`\0${ID}`);
        if (served && (isDataFile(file) || file.endsWith(".glb"))) moduleGraph.invalidateModule(served);
      });
    },
  };
}
