import { defineConfig } from "vite";
import { pwa } from "./tools/build/pwa.ts";

export default defineConfig({
  base: "./",
  oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
  plugins: [pwa()],
  build: { target: "es2022", reportCompressedSize: false, chunkSizeWarningLimit: 1000 },
});
