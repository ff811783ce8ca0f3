import type { Plugin } from "vite";
import { VitePWA, type ManifestOptions } from "vite-plugin-pwa";

const NIGHT = "#10222e";

/** Every address is relative, so that the game installs from any sub-path. */
const manifest: Partial<ManifestOptions> = {
  name: "حرب القلاع",
  short_name: "حرب القلاع",
  description: "لعبة قتال ثلاثية الأبعاد بين القلاع، تعمل دون اتصال بالإنترنت.",
  lang: "ar",
  dir: "rtl",
  scope: "./",
  start_url: "./",
  display: "fullscreen",
  orientation: "any",
  theme_color: NIGHT,
  background_color: NIGHT,
  categories: ["games"],
};

export function pwa(): Plugin[] {
  return VitePWA({
    registerType: "prompt",
    injectRegister: false,
    manifest,
    includeManifestIcons: false,
    workbox: {
      // The first visit is taken over at once; an update waits until the player accepts it.
      clientsClaim: true,
      globPatterns: ["**/*"],
      globIgnores: ["share-address.json", "manifest.webmanifest"],
      // A room link is the page plus a query.
      ignoreURLParametersMatching: [/.*/],
      // Other pages of the same site may live under our scope.
      navigateFallback: null,
      inlineWorkboxRuntime: true,
    },
  });
}
