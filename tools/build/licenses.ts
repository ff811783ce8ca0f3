import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

/** Shipped outside the bundle, where the bundler's own list cannot see them: the font and the service worker. */
const ALSO_SHIPPED = ["@fontsource/cairo", "workbox-core"];

function packageFolderOf(moduleId: string): string | undefined {
  return /^[^\0].*\/node_modules\/(@[^/]+\/)?[^/]+/.exec(moduleId.replaceAll("\\", "/"))?.[0];
}

interface PackageFile {
  readonly name: string;
  readonly version: string;
  readonly license?: string;
  readonly author?: unknown;
}

function licenceTextOf(folder: string, { license, author }: PackageFile): string {
  const file = readdirSync(folder).find((entry) => /^(licen[cs]e|copying)/i.test(entry));
  if (file !== undefined) return readFileSync(join(folder, file), "utf8").trim();
  // Some packages, such as nipplejs, name their licence and author but publish no licence file.
  if (license === "MIT" && typeof author === "string") {
    return `Copyright (c) ${author}\n\nUnder the MIT License, whose terms open this file.`;
  }
  throw new Error(`${folder} has no licence text to ship with the game.`);
}

function noticeOf(folder: string): string {
  const about = JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as PackageFile;
  return `${about.name} ${about.version}\n\n${licenceTextOf(folder, about)}\n`;
}

/** Writes `licenses.txt`: our licence, then that of every package in the build. */
export function licenses(bundledApart: readonly string[]): Plugin {
  return {
    name: "castle-war:licenses",
    apply: "build",
    generateBundle(_options, bundle) {
      const { root } = this.environment.config;
      const bundled = Object.values(bundle)
        .flatMap((file) => (file.type === "chunk" ? file.moduleIds : []))
        .concat(bundledApart)
        .flatMap((moduleId) => packageFolderOf(moduleId) ?? []);
      const folders = [...bundled, ...ALSO_SHIPPED.map((name) => join(root, "node_modules", name))];
      const notices = new Set([noticeOf(root), ...[...new Set(folders)].map(noticeOf).sort()]);
      this.emitFile({ type: "asset", fileName: "licenses.txt", source: [...notices].join(`\n${"-".repeat(80)}\n\n`) });
    },
  };
}
