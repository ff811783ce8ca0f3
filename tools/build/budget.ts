import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import type { Logger, Manifest, Plugin } from "vite";

/** Gzip bytes that a first visit may download until the courtyard runs. */
const BUDGET = 450_000;
/** Gzip bytes of the service worker and all that it stores for offline play. */
const PRECACHE_BUDGET = 3_000_000;
const WORKER = "sw.js";

/** The modules whose static imports count. Every other dynamic import is one that the courtyard does not wait for. */
const AWAITED = [/^index\.html$/, /^src\/scene\/stage\.ts$/, /\/workbox-window\//];

/** What counts of the files that no module imports. A browser test runs the courtyard on the counted files alone. */
const FETCHED = [
  /^(index\.html|favicon\.svg|manifest\.webmanifest|share-address\.json)$/,
  /^fonts\/.+-core\.woff2$/,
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

function weigh(folder: string, names: readonly string[]): Download {
  const files = names
    .map((name) => ({ name, bytes: gzipSync(readFileSync(join(folder, name))).length }))
    .sort((a, b) => b.bytes - a.bytes);
  const sum = (some: typeof files): number => some.reduce((total, { bytes }) => total + bytes, 0);
  return { files, total: sum(files), script: sum(files.filter(({ name }) => name.endsWith(".js"))) };
}

export function measureFirstDownload(folder: string): Download {
  const bundled = awaitedFiles(JSON.parse(readFileSync(join(folder, GRAPH), "utf8")) as Manifest);
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((name) => bundled.includes(name) || FETCHED.some((fetched) => fetched.test(name)));
  return weigh(folder, names);
}

/** By the service worker's own list. */
export function measurePrecache(folder: string): Download {
  const entries = readFileSync(join(folder, WORKER), "utf8").matchAll(/"?url"?:\s*"([^"]+)",\s*"?revision"?:/g);
  const names = Array.from(entries, ([, name = ""]) => name);
  if (names.length === 0) throw new Error(`${WORKER} lists no files: mend measurePrecache in tools/build/budget.ts.`);
  return weigh(folder, [WORKER, ...new Set(names)]);
}

class OverBudget extends Error {}

function kB(bytes: number): string {
  return (bytes / 1000).toFixed(1);
}

function listed(files: Download["files"]): string[] {
  return files.map(({ name, bytes }) => `${kB(bytes).padStart(8)} kB  ${name}`);
}

/** Returns the figures, or throws them when the total is over its budget. */
export function checkBudget({ files, total, script }: Download): string {
  const report = [
    ...listed(files),
    `Until playable, gzip: ${kB(total)} of ${kB(BUDGET)} kB; JavaScript ${kB(script)} kB`,
  ].join("\n");
  if (total <= BUDGET) return report;
  throw new OverBudget(
    `The first download is over its budget.\n${report}\nMake it smaller, or load something later with import().`,
  );
}

/** Returns the figure, or throws it with the heaviest files. */
export function checkPrecache({ files, total }: Download): string {
  const report = `Stored for offline play, gzip: ${kB(total)} of ${kB(PRECACHE_BUDGET)} kB`;
  if (total <= PRECACHE_BUDGET) return report;
  throw new OverBudget(["The offline copy is over its budget.", ...listed(files.slice(0, 20)), report].join("\n"));
}

/** A designer's own levels, models and sounds count too, and must not fail a build. A browser test holds the budgets. */
function report(logger: Logger, check: () => string): void {
  try {
    logger.info(check());
  } catch (error) {
    if (!(error instanceof OverBudget)) throw error;
    logger.warn(error.message);
  }
}

export function budget(): Plugin {
  let written: string | undefined;
  return {
    name: "castle-war:budget",
    apply: "build",
    config: () => ({ build: { manifest: GRAPH } }),
    writeBundle({ dir = "dist" }) {
      report(this.environment.logger, () => checkBudget(measureFirstDownload(dir)));
      written = dir;
    },
    // The service worker is written as the bundle closes.
    closeBundle: {
      order: "post",
      handler() {
        const folder = written;
        if (folder !== undefined) report(this.environment.logger, () => checkPrecache(measurePrecache(folder)));
      },
    },
  };
}
