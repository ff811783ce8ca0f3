import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { gzipSync } from "node:zlib";
import type { Plugin } from "vite";

/** Gzip bytes that a first visit may download until the courtyard runs. */
const BUDGET = { total: 450_000, script: 320_000 };

/** Every built file counts, unless it is named here as one that the courtyard does not wait for. */
const LOADS_LATER = [
  // Fetched when the player imports a backup file.
  /^assets\/backup-[\w-]+\.js$/,
  // Fetched when the player opens the settings.
  /^assets\/settings-[\w-]+\.(js|css)$/,
  // Fetched after the first picture: the courtyard has a HUD of its own.
  /^assets\/fight-hud-[\w-]+\.(js|css)$/,
  // The courtyard has only these three models.
  /^models\/(?!(castle|hero|dummy)\.glb$)/,
  // The gate, the siege's map, the skills, the upgrades and the result: fetched near the gate, or when the map opens.
  /^assets\/later-screens-[\w-]+\.(js|css)$/,
  // Fetched for `?debug&bench=N`.
  /^assets\/bench-[\w-]+\.js$/,
  // Fetched after the first picture: all sounds and music.
  /^assets\/sound-[\w-]+\.js$/,
  // The pictures of skills, missiles and hazards.
  /^assets\/battle-[\w-]+\.js$/,
  // Fetched with the first fight, or when the list of replays opens.
  /^assets\/replay-(desk|worker)-[\w-]+\.(js|css)$/,
  // What two of the above share, and the first download does not.
  /^assets\/(skill-icons|fields|upload)-[\w-]+\.js$/,
  /^sw\.js$/,
  /^icons\//,
  /^apple-touch-icon\.png$/,
  /^licenses\.txt$/,
  /^fonts\/OFL\.txt$/,
];

export interface Download {
  readonly total: number;
  readonly script: number;
  /** The heaviest first. */
  readonly files: readonly { readonly name: string; readonly bytes: number }[];
}

export function measureFirstDownload(folder: string): Download {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((name) => statSync(join(folder, name)).isFile() && !LOADS_LATER.some((later) => later.test(name)))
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
    `The first download is over its budget.\n${report}\n` +
      "Make it smaller, or load something later and name it in tools/build/budget.ts.",
  );
}

export function budget(): Plugin {
  return {
    name: "castle-war:budget",
    apply: "build",
    writeBundle({ dir = "dist" }) {
      this.environment.logger.info(checkBudget(measureFirstDownload(dir)));
    },
  };
}
