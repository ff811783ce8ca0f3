import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import config from "../../../vite.config.ts";
import { contentPlugin } from "../../content/plugin.ts";

const GROUPS = fileURLToPath(new URL("groups.ts", import.meta.url));

/** Builds the game into a temporary folder, with the painter's crowds replaced by a Group for each fighter. */
export async function buildBaseline(): Promise<{ folder: string; remove: () => void }> {
  const folder = mkdtempSync(join(tmpdir(), "castle-war-baseline-"));
  await build({
    ...config,
    configFile: false,
    logLevel: "warn",
    plugins: [contentPlugin(), VitePWA({ disable: true })],
    resolve: { alias: [{ find: /^\.\/fighters\/crowd\.ts$/, replacement: GROUPS }] },
    build: { ...config.build, outDir: folder, emptyOutDir: true },
  });
  return { folder, remove: () => rmSync(folder, { recursive: true }) };
}
