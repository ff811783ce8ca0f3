import { defineConfig } from "vite";
import { budget } from "./tools/build/budget.ts";
import { licenses } from "./tools/build/licenses.ts";
import { pageApart } from "./tools/build/page-apart.ts";
import { pwa } from "./tools/build/pwa.ts";
import { sharedWorkers } from "./tools/build/shared-workers.ts";
import { contentPlugin } from "./tools/content/plugin.ts";
import { studioContent } from "./tools/studio/content.ts";
import { saveToProject } from "./tools/studio/save.ts";

const modulesApart: string[] = [];

export default defineConfig({
  base: "./",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  // The usual build of the socket's packer tries `eval`, which a realm's security policy refuses.
  resolve: { alias: [{ find: /^@colyseus\/msgpackr$/, replacement: "@colyseus/msgpackr/index-no-eval" }] },
  plugins: [
    contentPlugin(),
    studioContent(),
    saveToProject(),
    pageApart("studio", studioContent, modulesApart),
    pageApart("admin", contentPlugin, modulesApart),
    sharedWorkers(),
    pwa(),
    licenses(modulesApart),
    budget(),
  ],
  build: { target: "es2022", reportCompressedSize: false, chunkSizeWarningLimit: 1000 },
});
