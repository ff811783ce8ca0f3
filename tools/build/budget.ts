import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import type { Manifest, Plugin } from "vite";

/** Gzip bytes that a first visit may download until the courtyard runs. */
const BUDGET = { total: 450_000, script: 320_000 };

/** The modules whose static imports count. Every other dynamic import is one that the courtyard does not wait for. */
const AWAITED = [/^index\.html$/, /^src\/scene\/stage\.ts$/, /\/workbox-window\//];

/** What counts of the files that no module imports. A browser test runs the courtyard on the counted files alone. */
const FETCHED = [
  /^(index\.html|favicon\.svg|manifest\.webmanifest|share-address\.json)$/,
  /^fonts\/.+\.woff2$/,
  /^models\/(castle|hero|dummy)\.glb$/,
];

/** Where Vite writes the bundle's import graph. */
const GRAPH = ".vite/manifest.json";

export interface Download {
  readonly total: number;
  readonly script: number;
  /** The heaviest first. */
  readonly files: readonly { readonly name: string; readonly bytes: number }[];
}

function awaitedFiles(graph: Manifest): string[] {
  const modules = new Set<string>();
  for (const awaited of AWAITED) {
    const found = Object.keys(graph).find((module) => awaited.test(module));
    if (found === undefined)
      throw new Error(`No chunk starts at ${awaited.source}: mend AWAITED in tools/build/budget.ts.`);
    modules.add(found);
  }
  // A set's loop also visits what is added on the way.
  for (const module of modules) for (const imported of graph[module]?.imports ?? []) modules.add(imported);
  return [...modules]
    .flatMap((module) => graph[module] ?? [])
    .flatMap(({ file, css = [], assets = [] }) => [file, ...css, ...assets]);
}

export function measureFirstDownload(folder: string): Download {
  const bundled = awaitedFiles(JSON.parse(readFileSync(join(folder, GRAPH), "utf8")) as Manifest);
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((name) => bundled.includes(name) || FETCHED.some((fetched) => fetched.test(name)))
    .map((name) => ({ name, bytes: gzipSync(readFileSync(join(folder, name))).length }))
    .sort((a, b) => b.bytes - a.bytes);
  const sum = (some: typeof files): number => some.reduce((total, { bytes }) => total + bytes, 0);
  return { files, total: sum(files), script: sum(files.filter(({ name }) => name.endsWith(".js"))) };
}

function kB(bytes: number): string {
  return (bytes / 1000).toFixed(1);
}

/** Returns the figures, or throws them when one is over its budget. */
export function checkBudget({ files, total, script }: Download): string {
  const report = [
    ...files.map(({ name, bytes }) => `${kB(bytes).padStart(8)} kB  ${name}`),
    `Until playable, gzip: ${kB(total)} of ${kB(BUDGET.total)} kB; JavaScript ${kB(script)} of ${kB(BUDGET.script)} kB`,
  ].join("\n");
  if (total <= BUDGET.total && script <= BUDGET.script) return report;
  throw new Error(
    `The first download is over its budget.\n${report}\nMake it smaller, or load something later with import().`,
  );
}

export function budget(): Plugin {
  return {
    name: "castle-war:budget",
    apply: "build",
    config: () => ({ build: { manifest: GRAPH } }),
    writeBundle({ dir = "dist" }) {
      this.environment.logger.info(checkBudget(measureFirstDownload(dir)));
    },
  };
}
