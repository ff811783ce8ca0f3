import { defineConfig } from "vite";
import { pwa } from "./tools/build/pwa.ts";
import { contentPlugin } from "./tools/content/plugin.ts";

export default defineConfig({
  base: "./",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  plugins: [contentPlugin(), pwa()],
  build: { target: "es2022", reportCompressedSize: false, chunkSizeWarningLimit: 1000 },
});
