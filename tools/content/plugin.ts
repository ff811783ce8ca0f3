import type { Plugin } from "vite";
import { listProblems, loadData, type Folders } from "./load.ts";

const MODULE = "virtual:content";
const RESOLVED = `\0${MODULE}`;

/** Serves `virtual:content`: the content and the player's texts, already checked and compiled. */
export function contentPlugin(options: Partial<Folders> = {}): Plugin {
  return {
    name: "castle-war:content",
    resolveId: (id) => (id === MODULE ? RESOLVED : undefined),
    load(id) {
      if (id !== RESOLVED) return undefined;
      const loaded = loadData(options);
      if (!loaded.ok) return this.error(listProblems(loaded.problems));
      const frozen = (value: unknown): string =>
        `/* @__PURE__ */ JSON.parse(${JSON.stringify(JSON.stringify(value))}, (_, value) => Object.freeze(value))`;
      const { content, locales } = loaded.value;
      return `export const content = ${frozen(content)};\nexport const locales = ${frozen(locales)};\n`;
    },
  };
}
