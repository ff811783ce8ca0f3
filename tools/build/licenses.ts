import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

/** Shipped outside the bundle, where the bundler's own list cannot see them: the font and the service worker. */
const ALSO_SHIPPED = ["@fontsource/cairo", "workbox-core"];

function packageFolderOf(moduleId: string): string | undefined {
  return /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(moduleId.replaceAll("\\", "/"))?.[0];
}

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Record<string, string>;
  const file = readdirSync(folder).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  if (file === undefined) {
    // Some packages, such as nipplejs, name their licence and author but publish no licence file.
    if (!license || typeof author !== "string") throw new Error(`${folder} names no licence to ship with the game.`);
    return `${[name, version].join(" ")}\n\nBy ${author}, under the ${license} licence.\n`;
  }
  return `${[name, version].join(" ")}\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
}

/** Writes `licenses.txt`: our licence, then that of every package in the build. */
export function licenses(): Plugin {
  return {
    name: "castle-war:licenses",
    apply: "build",
    generateBundle(_options, bundle) {
      const { root } = this.environment.config;
      const bundled = Object.values(bundle)
        .flatMap((file) => (file.type === "chunk" ? file.moduleIds : []))
        .flatMap((moduleId) => packageFolderOf(moduleId) ?? []);
      const folders = [...bundled, ...ALSO_SHIPPED.map((name) => join(root, "node_modules", name))];
      const notices = new Set([noticeOf(root), ...[...new Set(folders)].map(noticeOf).sort()]);
      this.emitFile({ type: "asset", fileName: "licenses.txt", source: [...notices].join(`\n${"-".repeat(80)}\n\n`) });
    },
  };
}
